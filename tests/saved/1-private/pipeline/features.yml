# A feature's name, then the words that name it. Words under `ignore` name none.
lighting: [lamp]
ignore: []
