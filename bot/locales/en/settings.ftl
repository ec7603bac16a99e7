## Set up.

setup-title = ## Set up Tapete
setup-language = Language: { $language }
setup-language-prompt = Language of tables
setup-news-explained = The result of each day's deals, and a post on Mondays. They mention nobody.
setup-news-prompt = Choose the channel for club news
setup-more = Pin the card from its message menu. `/admin set` has the rest: chips, stakes and gifts.
button-post-card = Post the card here
button-tables-here = Tables only here
button-tables-anywhere = Tables anywhere
button-change-zone = Change time zone
switch-posts-daily = Daily result
switch-posts-weekly = Weekly post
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
