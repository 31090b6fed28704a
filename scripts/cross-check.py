"""Reference values for cross-check.ts. Reads its questions from one JSON file and writes the answers to another.

It is never shown our results, and it decides nothing.
"""

import json
import platform
import sys
from importlib.metadata import version
from pathlib import Path

MISSING_PACKAGES = 4

try:
    import faiss
    import numpy as np
    from scipy import linalg, stats
    from sentence_transformers import SentenceTransformer
    from sklearn.metrics import dcg_score, ndcg_score
except ImportError as error:
    print(error, file=sys.stderr)
    sys.exit(MISSING_PACKAGES)

PACKAGES = ["sentence-transformers", "torch", "faiss-cpu", "scikit-learn", "scipy"]


def retrieval(texts, count):
    model = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")
    vectors = {kind: model.encode(group, normalize_embeddings=True) for kind, group in texts.items()}
    index = faiss.IndexFlatL2(vectors["metadata"].shape[1])
    index.add(vectors["metadata"])
    return {
        "vectors": {kind: group.tolist() for kind, group in vectors.items()},
        "top": index.search(vectors["queries"], count)[1].tolist(),
    }


def ndcgs(hits):
    gains, order = [[int(hit) for hit in hits]], [list(range(len(hits), 0, -1))]
    return [ndcg_score(gains, order), dcg_score(gains, order) / dcg_score([[1] * len(hits)], order)]


def standard_error(clusters):
    """CR2 for a regression on a constant, by Bell and McCaffrey's matrix formula and not by our closed form."""
    scores = np.concatenate(clusters)
    meat = 0
    for own in clusters:
        hat = np.full((len(own), len(own)), 1 / len(scores))
        adjusted = linalg.solve(linalg.sqrtm(np.eye(len(own)) - hat), np.array(own) - scores.mean())
        meat += adjusted.sum() ** 2
    return np.sqrt(meat) / len(scores)


def main(question_file, answer_file):
    asked = json.loads(Path(question_file).read_text(encoding="utf-8"))
    answers = {
        "versions": {"Python": platform.python_version(), **{name: version(name) for name in PACKAGES}},
        **retrieval(asked["texts"], asked["topCount"]),
        "ndcg": [score for hits in asked["rankings"] for score in ndcgs(hits)],
        "wilson": [
            end for rate in asked["rates"] for end in stats.binomtest(rate["hits"], rate["n"]).proportion_ci(method="wilson")
        ],
        "t": stats.t.ppf(0.975, asked["degrees"]).tolist(),
        "standardErrors": [standard_error(clusters) for clusters in asked["samples"]],
    }
    Path(answer_file).write_text(json.dumps(answers), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
