"""A relay on loopback that makes a server seem further away. It prints the port that it takes."""

import socket
import sys
import time
from contextlib import suppress
from threading import Thread


def carry(source, sink, delay_s):
    source.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    with suppress(OSError):
        while data := source.recv(1 << 16):
            if delay_s:
                time.sleep(delay_s)
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)


def main(port, round_trip_ms):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        print(listener.getsockname()[1], flush=True)
        while True:
            client, server = listener.accept()[0], socket.create_connection(("127.0.0.1", port))
            for way in ((client, server, round_trip_ms / 1000), (server, client, 0)):
                Thread(target=carry, args=way, daemon=True).start()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
