"""Usage: run_onnx.py MODEL ROWS.json. Checks the model, then prints the answers by output, as JSON."""
import json
import sys

import numpy
import onnx
import onnxruntime

onnx.checker.check_model(sys.argv[1], full_check=True)
session = onnxruntime.InferenceSession(sys.argv[1])
with open(sys.argv[2], encoding="utf-8") as file:
    columns = json.load(file)


def tensor(spec):
    if spec.type == "tensor(string)":
        return numpy.array([[value or ""] for value in columns[spec.name]], dtype=object)
    return numpy.array([[value] for value in columns[spec.name]], dtype=numpy.float64)


outputs = session.run(None, {spec.name: tensor(spec) for spec in session.get_inputs()})
print(json.dumps([[[None if cell != cell else cell for cell in column] for column in output.T.tolist()] for output in outputs]))
