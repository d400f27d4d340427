"""What the launchers' window says once the game is installed."""

TEXTS = {
    "who": ("Who is playing?", "和谁一起玩？"),
    "who.here": ("Only on this computer", "只在这台电脑上玩"),
    "who.wifi": ("Friends on this Wi-Fi may join", "让同一 Wi-Fi 下的朋友加入"),
    "who.far": ("Friends far away, through a tunnel", "通过内网穿透，让远方的朋友加入"),
    "who.ask": ("Type 1, 2 or 3, then Enter.", "输入 1、2 或 3，再按回车。"),
    "tunnel": (
        "Point your tunnel at {url}, then paste the address that it gives you."
        " docs/far-away.md shows how.",
        "把内网穿透指向 {url}，再把它给你的网址粘贴到这里。做法见 docs/far-away.zh-CN.md。",
    ),
    "tunnel.bad": (
        "That is not an address. It should look like https://example.org",
        "这不是网址。网址应该像这样：https://example.org",
    ),
    "other_port": (
        "Port {wanted} is busy, so the game takes port {port}.",
        "端口 {wanted} 已被占用，改用端口 {port}。",
    ),
    "play": ("Play at {url}", "在浏览器里打开 {url} 就能玩。"),
    "friends": ("Friends scan this code, or open {url}", "朋友扫这个二维码，或打开 {url}"),
    "firewall": (
        "If the computer asks whether Python may use the network, allow it.",
        "如果系统询问是否允许 Python 访问网络，请选「允许」。",
    ),
    "no_network": (
        "This computer seems to be on no network, so nobody else can join.",
        "这台电脑好像没有连上网络，其他人无法加入。",
    ),
    "keep_open": (
        "Keep this window open while you play. Close it to stop. Every game is kept.",
        "玩的时候别关这个窗口。关掉窗口，游戏就停了，不过对局都会保留。",
    ),
    "running": ("The game is already running at {url}", "游戏已经在运行：{url}"),
    "running.unreachable": (
        "The game is already open in another window. Go on there, or close it and start again.",
        "游戏已经在另一个窗口里打开了。请到那里继续，或者关掉它再启动一次。",
    ),
    "cannot_store": (
        "The file of saved games can't be opened.",
        "打不开保存对局的文件。",
    ),
    "cannot_listen": (
        "The game can't open a network port.",
        "游戏无法打开网络端口。",
    ),
}
