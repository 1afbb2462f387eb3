"""Fits the forest to the examples on standard input, and writes it to the folder named. Run by rebuild.ts."""

import json
import sys
from pathlib import Path

import numpy as np
from skl2onnx import convert_sklearn
from skl2onnx.common.data_types import FloatTensorType
from sklearn.ensemble import RandomForestClassifier


def main(folder: Path) -> None:
    examples = json.load(sys.stdin)
    names = examples["names"]
    # The paper's trees and depth. Its leaves of one example would learn these labels' noise, in ten times the bytes.
    forest = RandomForestClassifier(
        n_estimators=300, max_depth=20, min_samples_leaf=25, random_state=0
    )
    forest.fit(np.array(examples["features"], np.float32), examples["labels"])
    model = convert_sklearn(
        forest,
        "prompt-forest",
        initial_types=[("features", FloatTensorType([None, len(names)]))],
        options={"zipmap": False},
        target_opset=17,
    )
    (folder / "forest.onnx").write_bytes(model.SerializeToString())
    ranked = sorted(
        zip(names, forest.feature_importances_, strict=True), key=lambda pair: -pair[1]
    )
    importances = {name: round(float(value), 4) for name, value in ranked}
    (folder / "importances.json").write_text(json.dumps(importances, indent=2) + "\n")
    print(
        f"{len(examples['labels'])} prompts; bad, neutral, good: {np.bincount(examples['labels'])}"
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
