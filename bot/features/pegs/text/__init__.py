"""The words of Code Breaker."""
