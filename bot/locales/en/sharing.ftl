button-share = Share
shared-by = Shared by { $member }
<<<<<<< HEAD
refusal-cannot-share-here = You can't send messages in this channel, so I can't post here for you. Try again in one where you can.
refusal-shared-lately = I've just posted here for you. You can try again <t:{ $at }:R>.
=======
refusal-cannot-share-here = You can't send messages in this channel, so you can't share here. Open it again in one where you can.
refusal-shared-lately = This channel is in slow mode. You can share again <t:{ $at }:R>.
>>>>>>> 81b9d83 (Give each member one budget, and let moderators ban)
