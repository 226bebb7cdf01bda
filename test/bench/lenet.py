"""Prints the wall and CPU seconds of one LeNet-5 epoch in PyTorch, after a warm-up: lenet.py MNIST_FOLDER THREADS"""
import sys
import time

import torch
from torch import nn

folder, threads = sys.argv[1:]
torch.set_num_threads(int(threads))


def read(name, start):
    with open(f"{folder}/{name}", "rb") as file:
        return torch.frombuffer(bytearray(file.read()[start:]), dtype=torch.uint8)


x = (read("train-images-idx3-ubyte", 16).reshape(-1, 1, 28, 28).float() - 33.3) / 78.6
y = read("train-labels-idx1-ubyte", 8).long()
network = nn.Sequential(
    nn.Conv2d(1, 6, 5, padding=2), nn.ReLU(), nn.MaxPool2d(2),
    nn.Conv2d(6, 16, 5), nn.ReLU(), nn.MaxPool2d(2), nn.Flatten(),
    nn.Linear(400, 120), nn.ReLU(), nn.Linear(120, 84), nn.ReLU(), nn.Linear(84, 10),
)
optimiser = torch.optim.AdamW(network.parameters(), 0.004, weight_decay=0.02)
for count in (2560, len(y)):
    wall, cpu = time.perf_counter(), time.process_time()
    for rows in torch.randperm(count).split(128):
        optimiser.zero_grad()
        nn.functional.cross_entropy(network(x[rows]), y[rows]).backward()
        optimiser.step()
print(time.perf_counter() - wall, time.process_time() - cpu)
