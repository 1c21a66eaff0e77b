# Every setting is optional. docs/operating.md lists them all.
# The token is never here, but in DISCORD_TOKEN.
store: sqlite:///var/lib/goldstone/goldstone.sqlite

# /health and /metrics on 127.0.0.1. Without this line, nothing listens.
# monitor: 9464

# What each server has until its managers choose otherwise with /gameadmin.
settings:
  threads: false
  cooldown: 0

limits:
  memberGames: 100
