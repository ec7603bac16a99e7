option-time-zone = time_zone
option-time-zone-description = For days, weeks and the times of card nights. Type a city or a country
option-organiser-role = organiser_role
option-organiser-role-description = Who may schedule card nights, besides moderators
option-anyone-opens-nights = anyone_opens_nights
option-anyone-opens-nights-description = Whether any member may open a card night for now
option-champion-role = champion_role
option-champion-role-description = A role for the latest card night's champion. I need Manage Roles to give it
admin-set-clear = clear
admin-set-clear-description = Something to do without
admin-clear-organiser_role = The organisers' role
admin-clear-champion_role = The champion's role

setting-time-zone = Time zone: **{ $value }**
setting-organiser-role = Role that may schedule card nights: { $value }
setting-anyone-opens-nights = Anyone may open a card night for now: **{ $value }**
setting-champion-role = Champion's role: { $value }
setting-no-role = **none**
setting-yes = yes
setting-no = no

refusal-zone-unknown = I don't know the time zone “{ $zone }”. Type your country or its capital, and pick from the list.
refusal-zone-ambiguous = “{ $zone }” could be several time zones, such as { $zones }. Type it again, and pick from the list, which shows the time in each.
refusal-role-too-powerful = The champion's role can't be @​everyone, a bot's role, or one that allows more than ordinary chat and voice, in any channel. Make one with no permissions for it.
refusal-role-out-of-reach = To choose that role you need **Manage Roles**, and a role of your own above it.
