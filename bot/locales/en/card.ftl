## The club card

card-title = ## Tapete, the card room
card-intro = **Practise** free against computers, or **open a table** and play friends for chips from your wallet.
card-note = Betting games for adults. The chips have no value. Mention me to see this card again.
button-practise = Practise
button-open-table = Open a table
button-set-up = Set up (moderators)

## Its set-up page

setup-language = Language: { $language }
setup-language-prompt = Language of tables
setup-more = Pin the card from its message menu. `/admin set` has the rest: chips, stakes and gifts.
setup-reason = Set up from the club card
button-post-card = Post the card here
button-tables-here = Tables only here
button-tables-anywhere = Tables anywhere
