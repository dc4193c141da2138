-- Format 1 did not note when a player touched their board. Their last move stands in for that.
UPDATE seats SET used_at = COALESCE(
    (SELECT MAX(made_at) FROM moves
     WHERE moves.match_id = seats.match_id AND moves.seat = seats.seat
       AND action IN ('join', 'secret', 'guess')),
    0
)
WHERE used_at = 0 AND user_id IS NOT NULL;
