## Slash commands. Names are lower case, 32 characters at most; descriptions 100.

option-ante = ante
option-ante-description = What it costs to play a hand (5 by default)
option-buy-in = buy_in
option-buy-in-description = The chips that everyone sits down with (100 by default)
option-rounds = rounds
option-rounds-description = How often each player deals; 0 plays until one is left (6 to 10 hands by default)
option-turn-seconds = turn_seconds
option-turn-seconds-description = Seconds for each decision (60 by default)
option-deck = deck
option-deck-description = The faces of the cards
option-language = language
option-language-description = The language of the public table (yours by default)
option-thread = thread
option-thread-description = Put the table in a thread of its own
option-game = game
option-game-description = Which game
deck-spanish = Spanish: coins, cups, swords and clubs
deck-french = French: diamonds, hearts, spades and clubs
switch-on = on
switch-off = off

practice-command = practice
practice-description = Play against computers right now, with hints and nothing at stake
hand-command = hand
hand-description = See your cards, in private
table-command = table
table-description = Bring this channel's table down to the bottom
leave-command = leave
leave-description = Leave the table. A hand in play is finished for you first
rules-command = rules
rules-description = How to play, in a few short pages
help-command = help
help-description = What Tapete can do

preferences-command = preferences
preferences-description = Choose where your cards come, pictures and language
preferences-hands = hands
preferences-hands-description = Where your cards are shown
preferences-hands-channel = in the channel, privately
preferences-hands-dm = by DM
preferences-pictures = pictures
preferences-pictures-description = Pictures in your private messages
preferences-language = language
preferences-language-description = The language of your private messages
preferences-language-auto = same as Discord
preferences-auto-play = auto_play
preferences-auto-play-description = Play your only legal card for you
preferences-summary =
    ### Your preferences
    Cards: **{ $hands }**
    Pictures: **{ $pictures }**
    Language: **{ $language }**
    Play my only legal card for me: **{ $auto_play }**

## /help and /rules

help-title = ## Tapete, the card room
help-alone =
    You can play right now, with nobody else online.
    - `/challenge` · Today's six hands, the same for everyone here.
    - `/practice` · Learn against computers, with hints.
    - `/duel` · You and a friend play the same hands, each in your own time.
help-friends = With just one friend online, open a table and fill it with computers. That game counts.
button-help-more = Tables and all the rest
help-tables = ### Playing together
help-commands =
    - `/tables` · Find a game to join.
    ### At the table
    - `/hand` · Your cards, in private.
    - `/table` · Bring the table down.
    - `/leave` · Cash out.
    - `/rules` · How to play.
    - `/preferences` · Cards by DM, pictures, language.
help-rules-of = { $game } rules
help-adults = These are betting games, meant for adults. The chips have no value: nothing buys them and they buy nothing.
rules-other-game = Another game
rules-table-title = At the table
rules-table =
    Everyone sits down with the same buy-in, and the deal passes left. Most chips at the end wins, if that is more than the buy-in. Stacks go back to wallets.
    - Everyone deals equally often, so a game is six hands: eight for four players, ten for five. Equal stacks share a place.†
    - Nobody owes: you pay what you have, and with no chips you are out.†
    - If your time runs out, the safe move is made for you. Twice in a row and you are away; two hands later you are cashed out.
    - If you leave, the hand is finished for you and you place below those still playing. In a game where the dealer must play, leaving before your deal of the round costs two antes.†
    - With a computer seated, stacks are free. The game still counts if two or more members start it: the best of them wins.†

    In the lobby, **Fair deal** shows the seal of the secret that decides every shuffle. On the podium it gives that secret to those who played. So they can check the deal afterwards, and that **also shows folded cards**.

    { rules-footnote }
rules-footnote = -# † Our ruling, where the published rules leave a gap.
page-of = page { $page } of { $pages }
button-previous = ‹ Back
button-next = Next ›

## Answers to any command or tap

done = Done.
try-again = That took too long. Please try again.
apology = Sorry, something went wrong on our side. Your chips are safe. If it happens again, give this reference to whoever runs the bot: `{ $reference }`
refusal-restarting = Tapete is restarting. Your game is saved: try again in a moment.
refusal-server-only = That only works in a server.
refusal-old-button = That comes from another version of Tapete. Try `/help`.
refusal-storage-unavailable = That couldn't be saved just now, so nothing has changed and your clock is stopped. Please try again in a moment.
refusal-outcome-unknown = The database dropped out just as that was being saved. Look again in a moment: it was either done once or not at all.
refusal-amount-unclear = Chips are whole numbers, and that could be read in two ways. Type digits alone, from { $least } to { $most }.
refusal-missing-permissions = I can't run a table here without { $permissions }. Ask a moderator to allow that for me in this channel.
refusal-no-threads-here = This kind of channel can't have threads. Open the table without that option.
permission-view-channel = **View Channel**
permission-send-messages = **Send Messages**
permission-send-messages-in-threads = **Send Messages in Threads**
permission-create-public-threads = **Create Public Threads**
permission-attach-files = **Attach Files**
permission-embed-links = **Embed Links**
# Every word that means "all my chips" in a typed amount, in lower case.
amount-all = all, all in, all-in, max
amount-question = From { $least } to { $most }
amount-example = { $least }, or "all"
