"""What the games share in showing themselves: SVG parts, and the contract with the page."""
