"""Sending a game elsewhere: as a link, a QR code, a file, a picture or an embed."""
