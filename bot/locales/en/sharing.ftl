button-share = Share
shared-by = Shared by { $member }
refusal-cannot-share-here = You can't send messages in this channel, so I can't post here for you. Try again in one where you can.
refusal-shared-lately = This channel is in slow mode. You can try again <t:{ $at }:R>.
