feats-done = ⭐ **{ $member }**: { $feats }
feats-own = ⭐ Feat: { $feat }
feats-title = ### Feats
feats-row = ⭐ { $feat } ×{ $times }

feat-all-five-tricks = all five tricks
feat-blind-swap = three tricks after a blind swap
feat-no-trumps = three tricks without a trump
feat-no-draw = four tricks without drawing
feat-last-two-tricks = saved by the last two tricks
feat-four-failed = safe where four fell short

feat-five-of-a-kind = five of a kind
feat-straight-flush = a straight flush
feat-beat-four-of-a-kind = beating four of a kind
feat-tripled-up = tripling a stack in one hand

feat-beat-the-expert = beating the expert's daily score
feat-week-streak = a week of daily deals in a row
