"""The error codes of Discord's that the bot tells apart."""

from enum import IntEnum


class ErrorCode(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MESSAGE = 10008
    ALREADY_ANSWERED = 40060
    INVALID_BODY = 50035
    THREAD_ARCHIVED = 50083
    THREAD_EXISTS = 160004
    TOO_MANY_THREADS = 160006
    TITLE_BLOCKED = 200001
