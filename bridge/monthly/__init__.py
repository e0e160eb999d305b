"""The monthly report: what it says, the document that a client is handed, and its ways to them."""
