title: Feature-level opinion lexicons
description: >-
  Learn an opinion lexicon from reviews, or a class lexicon from labelled documents, and ship it as
  a spaCy pipeline. See docs/workflow.md.

# Change these here, or for one run: python -m spacy project run all . --vars.reviews mine.csv
vars:
  reviews: assets/reviews.csv
  annotated: assets/annotated.jsonl
  test: assets/test.jsonl
  features: assets/features.yml
  # Such as "--text-column body" and "--by hotel". On the command line, start them with a space.
  columns: ""
  report_options: ""
  model: en_core_web_sm
  # auto is the default encoder where it can be had. Else give a name, a folder or none.
  encoder: auto
  lang: en
  method: combined
  parse: windows
  jobs: 1
  name: hotels
  version: 0.1.0
  # none is a folder that pip can install. wheel and sdist also build that file.
  package_format: none
  labelled: assets/tickets.csv
  max_terms: 2000
  # For the `encoder` workflow: the public data, the two base models, and the seed.
  data: ../shared/data
  teacher: FacebookAI/roberta-base
  base: sentence-transformers/all-MiniLM-L6-v2
  seed: 0

directories: [output, output/packages]

workflows:
  all: [build, evaluate, extract, report, package]
  blank: [build-blank, evaluate, package]
  steps: [induce, graph, expand, train, assemble]
  classes: [holdout, terms, assemble-classes, evaluate-classes]
  encoder: [teach-encoder, label-sentences, adapt-encoder]

commands:
  - name: analyze
    help: Go from the reviews to what to fix first and what changed, in one step
    script:
      - >-
        python -m spacy_featlex analyze "${vars.reviews}" ${vars.columns} ${vars.report_options}
        --model "${vars.model}" --encoder "${vars.encoder}" --lang ${vars.lang} --jobs ${vars.jobs}
        --output output/findings
    deps: ["${vars.reviews}"]
    outputs: [output/findings]

  # The variables say what the pipeline is made from, so --fresh leaves out what earlier runs had.
  - name: build
    help: Learn the lexicon and the extractor, and put them in a pipeline with the model
    script:
      - >-
        python -m spacy_featlex build --reviews "${vars.reviews}" ${vars.columns}
        --annotated "${vars.annotated}" --features "${vars.features}" --method ${vars.method}
        --model "${vars.model}" --parse ${vars.parse} --lang ${vars.lang} --jobs ${vars.jobs}
        --encoder "${vars.encoder}" --fresh --output output/pipeline
    # spaCy runs two neighbouring variables of a list together, so a plain path must part them.
    deps: ["${vars.reviews}", project.yml, "${vars.annotated}", project.yml, "${vars.features}"]
    outputs: [output/pipeline]

  - name: build-blank
    help: The same with no model or encoder. The pipeline gives orientations, but extracts no opinions
    script:
      - >-
        python -m spacy_featlex build --reviews "${vars.reviews}" ${vars.columns}
        --annotated "${vars.annotated}" --features "${vars.features}" --method ${vars.method}
        --model blank --encoder none --lang ${vars.lang} --jobs ${vars.jobs} --fresh
        --output output/pipeline
    deps: ["${vars.reviews}", project.yml, "${vars.annotated}", project.yml, "${vars.features}"]
    outputs: [output/pipeline]

  - name: induce
    help: Induce a seed lexicon from the annotations
    script:
      - >-
        python -m spacy_featlex induce "${vars.annotated}" --features "${vars.features}"
        --method ${vars.method} --lang ${vars.lang} --output output/induced.jsonl
    deps: ["${vars.annotated}", project.yml, "${vars.features}"]
    outputs: [output/induced.jsonl]

  - name: graph
    help: Mine the reviews for terms joined by "and", "but" or a comma
    script:
      - >-
        python -m spacy_featlex graph "${vars.reviews}" ${vars.columns} --model "${vars.model}"
        --parse ${vars.parse} --lang ${vars.lang} --jobs ${vars.jobs} --output output/graph.jsonl
    deps: ["${vars.reviews}"]
    outputs: [output/graph.jsonl]

  - name: expand
    help: Expand the seed lexicon over the graph
    script:
      - >-
        python -m spacy_featlex expand output/induced.jsonl output/graph.jsonl
        --reviews "${vars.reviews}" ${vars.columns} --jobs ${vars.jobs}
        --output output/lexicon.jsonl
    deps: [output/induced.jsonl, output/graph.jsonl, "${vars.reviews}"]
    outputs: [output/lexicon.jsonl]

  - name: train
    help: Train the opinion extractor on the annotations
    script:
      - >-
        python -m spacy_featlex train output/lexicon.jsonl "${vars.annotated}"
        --reviews "${vars.reviews}" ${vars.columns} --model "${vars.model}"
        --encoder "${vars.encoder}" --features "${vars.features}" --output output/extractor.jsonl
    deps: ["${vars.annotated}", output/lexicon.jsonl, "${vars.reviews}", project.yml, "${vars.features}"]
    outputs: [output/extractor.jsonl]

  - name: assemble
    help: Put the model, the lexicon and the extractor in one pipeline
    script:
      - >-
        python scripts/assemble.py configs/opinions.cfg output/pipeline --nlp.lang ${vars.lang}
        --paths.model "${vars.model}" --paths.lexicon output/lexicon.jsonl
        --paths.scorers output/extractor.jsonl --paths.encoder "${vars.encoder}"
    deps: [configs/opinions.cfg, output/lexicon.jsonl, output/extractor.jsonl]
    outputs: [output/pipeline]

  - name: evaluate
    help: Score the pipeline on the test annotations
    script:
      - >-
        python -m spacy_featlex evaluate output/pipeline "${vars.test}" --jobs ${vars.jobs}
        --output output/scores.json
    deps: [output/pipeline, "${vars.test}"]
    outputs: [output/scores.json]

  - name: themes
    help: Learn the themes of the reviews, and add them to the pipeline
    script:
      - >-
        python -m spacy_featlex themes output/pipeline "${vars.reviews}" ${vars.columns}
        --jobs ${vars.jobs}
    deps: [output/pipeline, "${vars.reviews}"]

  - name: extract
    help: Extract the opinions in the reviews, and sum them up by feature
    script:
      - >-
        python -m spacy_featlex extract output/pipeline "${vars.reviews}" ${vars.columns}
        --jobs ${vars.jobs} --output output/opinions.jsonl
    deps: [output/pipeline, "${vars.reviews}"]
    outputs: [output/opinions.jsonl]

  - name: report
    help: Draw the opinions and the lexicon as one HTML page
    script:
      - >-
        python -m spacy_featlex report output/pipeline output/opinions.jsonl
        ${vars.report_options} --output output/report.html
    deps: [output/pipeline, output/opinions.jsonl]
    outputs: [output/report.html]

  - name: package
    help: Make the pipeline a Python package
    script:
      - >-
        python -m spacy package output/pipeline output/packages --name ${vars.name}
        --version ${vars.version} --build ${vars.package_format} --force
    deps: [output/pipeline]
    outputs: ["output/packages/${vars.lang}_${vars.name}-${vars.version}"]

  - name: graph-blank
    help: Mine the graph with no model, from neighbouring terms
    script:
      - >-
        python -m spacy_featlex graph "${vars.reviews}" ${vars.columns} --model blank
        --lang ${vars.lang} --jobs ${vars.jobs} --output output/graph.jsonl
    deps: ["${vars.reviews}"]
    outputs: [output/graph.jsonl]

  - name: assemble-blank
    help: Put the lexicon in a blank pipeline, which gives orientations but extracts no opinions
    script:
      - >-
        python scripts/assemble.py configs/blank.cfg output/pipeline --nlp.lang ${vars.lang}
        --paths.lexicon output/lexicon.jsonl
    deps: [configs/blank.cfg, output/lexicon.jsonl]
    outputs: [output/pipeline]

  - name: holdout
    help: Hold out a fifth of the labelled documents for testing
    script:
      - >-
        python -m spacy_featlex holdout "${vars.labelled}" --lang ${vars.lang}
        --output output/classes/split
    deps: ["${vars.labelled}"]
    outputs: [output/classes/split/train.jsonl, output/classes/split/test.spacy]

  - name: terms
    help: Learn a class lexicon from the other documents, and draw its top terms
    script:
      - >-
        python -m spacy_featlex terms output/classes/split/train.jsonl --method ${vars.method}
        --lang ${vars.lang} --max-terms ${vars.max_terms} --plot output/classes/terms.png
        --output output/classes/learned
    deps: [output/classes/split/train.jsonl]
    outputs: [output/classes/learned/featlex_textcat/lexicon.jsonl, output/classes/terms.png]

  - name: assemble-classes
    help: Put the class lexicon in a pipeline
    script:
      - >-
        python -m spacy assemble configs/textcat.cfg output/classes/pipeline
        --nlp.lang ${vars.lang} --paths.lexicon output/classes/learned/featlex_textcat/lexicon.jsonl
    deps: [configs/textcat.cfg, output/classes/learned/featlex_textcat/lexicon.jsonl]
    outputs: [output/classes/pipeline]

  - name: evaluate-classes
    help: Score the classifier on the held-out documents
    script:
      - >-
        python -m spacy evaluate output/classes/pipeline output/classes/split/test.spacy
        --output output/classes/scores.json
    deps: [output/classes/pipeline, output/classes/split/test.spacy]
    outputs: [output/classes/scores.json]

  - name: teach-encoder
    help: Train a large model on the open and the model-written data. It needs the `train` extra
    script:
      - >-
        python -m training teach "${vars.data}" output/encoder/teacher.safetensors
        --base ${vars.teacher} --seed ${vars.seed}
    deps: [training/sentences]
    outputs: [output/encoder/teacher.safetensors]

  - name: label-sentences
    help: Have the large model label sentences for the small one
    script:
      - >-
        python -m training label "${vars.data}" output/encoder/teacher.safetensors
        output/encoder/lessons.msgpack --base ${vars.teacher} --seed ${vars.seed}
    deps: [output/encoder/teacher.safetensors]
    outputs: [output/encoder/lessons.msgpack]

  - name: adapt-encoder
    help: Train the adapter and heads that the package ships, on those labels
    script:
      - >-
        python -m training adapt output/encoder/lessons.msgpack output/encoder/adapter.safetensors
        --base ${vars.base} --seed ${vars.seed}
    deps: [output/encoder/lessons.msgpack, training/sentences]
    outputs: [output/encoder/adapter.safetensors]

# No workflow needs these. To download them: python -m spacy project assets --extra
assets:
  - dest: assets/public/oats-hotels.xml
    description: OATS, annotated hotel reviews (Chebolu et al. 2024). No licence stated
    url: https://raw.githubusercontent.com/RiTUAL-UH/OATS-ABSA/680f2fe4080d7d2f065213b62c68bb76c1165000/data/hotels/quads/Hotels_corr.xml
    extra: true
  - dest: assets/public/acos
    description: ACOS, annotated laptop and restaurant sentences (Cai et al. 2021). No licence stated
    git:
      repo: https://github.com/NUSTM/ACOS
      branch: main
      path: data
    extra: true
  - dest: assets/public/opinrank.zip
    description: OpinRank, hotel and car reviews (Ganesan and Zhai 2012), doi:10.24432/C5QW4W
    url: https://archive.ics.uci.edu/static/public/205/opinrank+review+dataset.zip
    extra: true
  - dest: assets/public/sms-spam.zip
    description: SMS Spam Collection (Almeida et al. 2011), doi:10.24432/C5CC84
    url: https://archive.ics.uci.edu/static/public/228/sms+spam+collection.zip
    extra: true
