"""What belongs to no feature: routing presses to their handlers, and the daily backup."""
