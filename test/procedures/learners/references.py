"""Writes references.json with scikit-learn 1.9.1 and SciPy 1.18.1: python references.py"""
import json
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.stats import norm
from scipy.spatial.distance import cdist
from sklearn import cluster, ensemble, linear_model, metrics, neighbors, svm, tree

here = Path(__file__).parent
iris = pd.read_csv(here / "../../../resources/examples/iris.csv")
raw = iris.iloc[:, :4].to_numpy()
z = (raw - raw.mean(0)) / raw.std(0, ddof=1)
species, width = iris.species, raw[:, 3]
lengths = z[:, :3]
codes = lambda model: "".join(name[3] for name in model.fit(z, species).predict(z))
some = lambda values: np.round(values[::10], 6).tolist()
kernel = np.exp(-cdist(lengths, lengths, "sqeuclidean") / (2 * 0.4**2))
density = np.exp([neighbors.KernelDensity(bandwidth=0.5).fit(z[species == name]).score_samples(z) for name in species.unique()])
means = cluster.KMeans(3, n_init=50, random_state=0).fit(z)
svr = svm.SVR(C=4, gamma=0.3, epsilon=0.1).fit(lengths, z[:, 3])
pruned = tree.DecisionTreeRegressor(min_samples_leaf=5, ccp_alpha=0.005 * width.var()).fit(lengths, width)
even = np.arange(150) % 2 == 0
forest = ensemble.RandomForestRegressor(500, max_features=1, random_state=0).fit(lengths[even], width[even])
design = metrics.pairwise.rbf_kernel(lengths, lengths[::15], gamma=1 / (2 * 0.8**2))
groups = [z[species == name] for name in species.unique()]
pooled = np.mean([own.var(0) for own in groups], 0)
spreads = [np.sqrt((50 * own.var(0) + 2 * pooled) / 52) for own in groups]
grades = [(norm.pdf(z, own.mean(0), sd) / norm.pdf(0, 0, sd)).prod(1) for own, sd in zip(groups, spreads)]
tenth = raw[::10]
tenth = (tenth - tenth.mean(0)) / tenth.std(0, ddof=1)
marks = pd.get_dummies(species[::10]).to_numpy(float)
sums = metrics.pairwise.rbf_kernel(tenth, gamma=0.5) @ marks
sums /= sums.sum(1, keepdims=True)
scores = linear_model.Ridge(1e-6).fit(sums, marks).predict(sums)

references = {
    # The fourth letter of each predicted species.
    "svm": {
        name: {"classes": codes(model), "supportVectors": len(model.support_)}
        for name, model in {
            "rbf": svm.SVC(C=10, gamma=0.25),
            "linear": svm.SVC(C=10, kernel="linear"),
            "polynomial": svm.SVC(C=10, kernel="poly", gamma=0.25, coef0=1),
        }.items()
    },
    "svr": some(svr.predict(lengths) * width.std(ddof=1) + width.mean()),
    "cart": codes(tree.DecisionTreeClassifier(max_depth=3)),
    "prunedCart": {"leaves": int(pruned.get_n_leaves()), "predicted": some(pruned.predict(lengths))},
    "forest": some(forest.predict(lengths[~even])),
    "knn": codes(neighbors.KNeighborsClassifier(7)),
    "template": codes(neighbors.NearestCentroid()),
    "membership": "".join(species.unique()[best][3] for best in np.argmax(grades, 0)),
    "grnn": some(kernel @ width / kernel.sum(1)),
    "pnn": some(density[1] / density.sum(0)),
    "adaline": some(linear_model.LinearRegression().fit(lengths, width).predict(lengths)),
    "rbf": some(linear_model.Ridge(0.01).fit(design, width).predict(design)),
    "rbpnn": np.round(scores[:, 1] - scores[:, 2], 6).tolist(),
    "kmeans": {
        "inertia": means.inertia_,
        "silhouette": metrics.silhouette_score(z, means.labels_),
        "adjustedRand": metrics.adjusted_rand_score(species, means.labels_),
    },
}
(here / "references.json").write_text(json.dumps(references, indent=2) + "\n")
