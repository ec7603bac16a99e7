button-share = Share
shared-by = Shared by { $member }
refusal-cannot-share-here = You can't send messages in this channel, so you can't share here. Open it again in one where you can.
refusal-shared-lately = You've just shared something here. You can share again <t:{ $at }:R>.
