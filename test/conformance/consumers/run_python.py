"""Usage: run_python.py MODULE ROWS.json. Prints the answers by column, as JSON."""
import json
import runpy
import sys

predict = runpy.run_path(sys.argv[1])["predict"]
with open(sys.argv[2], encoding="utf-8") as file:
    columns = json.load(file)
answers = [predict(dict(zip(columns, row))) for row in zip(*columns.values())]
print(json.dumps({name: [answer[name] for answer in answers] for name in answers[0]}))
