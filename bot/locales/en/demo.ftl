## `tapete demo`

demo-address =
    The demo is ready. Open this address in a browser:
    { $url }
    Ctrl-C ends it, and nothing is kept.
demo-channel = card-room
demo-member = Player { $number }
demo-dms = DMs
demo-welcome = -# The real bot, in a make-believe server that { $owner } runs. To play against yourself, change **{ demo-viewer }** at the top.
demo-viewer = Viewing as
demo-no-key = To open the demo, use the whole address that "tapete demo" printed, with the key after the #.
demo-ended = This page has lost the demo. Reload it, or start "tapete demo" again.
demo-private = Only you can see this
demo-submit = Submit
demo-cancel = Cancel
demo-apply = Apply
demo-edited = edited
