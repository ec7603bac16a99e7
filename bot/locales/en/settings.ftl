## The pages of settings.

settings-basics = Set up
settings-chips = Chips and seasons
settings-limits = Limits on tables
settings-tables = New tables
settings-nights = Card nights
settings-more = More settings…
settings-saved = Saved. `/admin settings` shows the rest.
settings-usual = Unless its host says otherwise, a table has ante { $ante } and buy-in { $buy_in }.
settings-usual-rules = Back to the usual rules
settings-pick-house-rules = Set a house rule
settings-pick-channels = Choose channels or categories
settings-pick-weekly-post = Choose a channel
settings-pick-organiser-role = Choose the organisers' role
settings-pick-champion-role = Choose the champion's role
button-change-figures = Change these
switch-posts-daily = Daily result: { $value }
switch-posts-weekly = Weekly post: { $value }
switch-monthly-seasons = Close the season each month: { $value }
switch-threads = Each table in a thread: { $value }
switch-anyone-opens-nights = Anyone may open one for now: { $value }
form-starting-chips = Starting chips
form-daily-chips = Daily chips
form-gift-cap = Gift limit
form-min-ante = Lowest ante
form-max-ante = Highest ante
form-min-buy-in = Lowest buy-in
form-max-buy-in = Highest buy-in
form-default-hint = Leave it empty for the usual
setup-pin = Pin the card from its message menu.

## Set up.

setup-language = Language: { $language }
setup-language-prompt = Language of tables
setup-news-explained = The result of each day's deals, and a post on Mondays. They mention nobody.
setup-news-prompt = Choose the news channel
button-post-card = Post the card here
button-tables-here = Tables only here
button-tables-anywhere = Tables anywhere
button-change-zone = Change time zone
news-turned-off = The daily result is off. **Daily result**, below, turns it on again.

setting-news-channel = Club news: { $value }
setting-no-channel = **no channel yet**
setting-posts-daily = Daily result: **{ $value }**
setting-posts-weekly = Weekly post: **{ $value }**
setting-weekly-post = The weekly post goes to: { $value }
setting-with-the-news = **the channel for club news**

## A time zone, typed.

zone-form-title = Time zone
zone-form-city = A big city in that time zone
zone-form-hint = Such as Madrid, Mexico City or Sydney
zone-which = Which do you mean by “{ $zone }”? Each shows the time there now.
