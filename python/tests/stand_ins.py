"""Objects with the methods of python-chess's boards. Its licence keeps it out of these tests."""


class Pieces:
    """As `chess.BaseBoard`."""

    def __init__(self, placement):
        self.placement = placement

    def board_fen(self):
        return self.placement


class Game(Pieces):
    """As `chess.Board`, when the capture en passant, if any, is not legal."""

    uci_variant = "chess"

    def __init__(self, placement, turn="w", ep_square=None):
        super().__init__(placement)
        self.turn, self.ep_square = turn, ep_square

    def fen(self, *, en_passant="legal"):
        target = self.ep_square if en_passant == "fen" else None
        return f"{self.placement} {self.turn} - {target or '-'} 0 1"
