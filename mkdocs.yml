site_name: Surebrief
site_dir: build/site
theme:
  name: readthedocs
  highlightjs: false
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [core]
          options:
            show_root_heading: true
            show_source: false
            show_if_no_docstring: true
            separate_signature: true
            show_signature_annotations: true
            members_order: source
            heading_level: 3
            filters: ["!^_"]
validation:
  omitted_files: warn
  unrecognized_links: warn
  anchors: warn
nav:
  - index.md
  - Guides:
      - usage.md
      - questions.md
      - claims.md
      - digests.md
      - topics.md
      - watches.md
      - inputs.md
      - web.md
      - operations.md
      - plugins.md
      - evaluation.md
  - Reference:
      - python.md
      - api.md
      - brief.md
      - methods.md
      - certainty.md
      - results.md
      - architecture.md
