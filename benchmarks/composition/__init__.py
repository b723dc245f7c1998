"""The experiments of Bär, Zesch and Gurevych (2012): classifiers over measures, in ten folds."""
