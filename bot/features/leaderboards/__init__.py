"""Each server's leaderboards, the podium of each week and month, and the champion's role."""
