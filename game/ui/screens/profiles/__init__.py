"""The players' own screen: faces, help, records and the trophy shelf."""
