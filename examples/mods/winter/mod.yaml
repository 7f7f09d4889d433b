format: 1
kind: mod
id: winter
name: Winter Pack
version: "1.0"
description: A frozen lake for Joyride, with ice, snowballs and a snow plough.
