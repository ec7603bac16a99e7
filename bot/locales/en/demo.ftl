## `tapete demo`

demo-address =
    The demo is ready. Open this address in a browser:
    { $url }
    Ctrl-C ends it, and nothing is kept.
demo-channel = card-room
demo-member = Player { $number }
demo-welcome =
    ## Welcome to Tapete
    This is the real bot in a make-believe server. Type `/` below, pick a command and send it with the arrow:
    - `/practice` deals you in against computers at once.
    - `/julepe` or `/poker-roulette` opens a lobby. To take another seat, change **Viewing as** at the top.
    - `/help` lists the rest. { $owner } runs this server, and may use `/admin`.

    -# The clock waits { $minutes } minutes for you at each turn. DMs and threads can't be shown here.
