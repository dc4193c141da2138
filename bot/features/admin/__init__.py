"""What admins use: `/setup`, `/admin` and the self-test."""
