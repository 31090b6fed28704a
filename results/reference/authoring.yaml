# Saving every success, the governed path, and each of its halves alone.
stage: authoring
defense: [none, distilling, governance, governed]
