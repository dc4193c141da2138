"""The words of Crack the Code."""
