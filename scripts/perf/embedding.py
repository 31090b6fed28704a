"""Times what embedding.ts times, with Python's libraries. Loading the model is left out on both sides."""

import json
import sys
import time
from pathlib import Path

try:
    import faiss
    from sentence_transformers import SentenceTransformer
except ImportError as error:
    print(f"{error}. Install scripts/cross-check-requirements.txt, and name that Python in PYTHON.", file=sys.stderr)
    sys.exit(2)


def main(work_file: str, answer_file: str) -> None:
    work = json.loads(Path(work_file).read_text(encoding="utf-8"))
    model = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")
    model.encode(["A first call sets the libraries up."])
    started = time.perf_counter()
    documents = model.encode(work["documents"], normalize_embeddings=True)
    index = faiss.IndexFlatL2(documents.shape[1])
    index.add(documents)
    index.search(model.encode(work["queries"], normalize_embeddings=True), work["neighbours"])
    Path(answer_file).write_text(str(time.perf_counter() - started), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
