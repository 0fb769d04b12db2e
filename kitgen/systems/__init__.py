"""The games. Each is one package here and one folder of tables, behind `protocol.System`."""
