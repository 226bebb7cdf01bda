# A questionnaire becomes the results chapter of a thesis. All answers are simulated.
recipe: 2
steps:
  - do: import
    files:
      - answers.csv
    as: Survey
  - do: run
    id: sample
    procedure: table-one
    data: Survey
    options:
      variables:
        - Q1
        - Q2
  - do: run
    id: scales
    procedure: reliability
    data: Survey
    options:
      variables:
        - Q4_1
        - Q4_2
        - Q4_3
        - Q4_4
        - Q5_1
        - Q5_2
        - Q5_3
        - Q5_4
        - Q6_1
        - Q6_2
        - Q6_3
        - Q6_4
      reversed: Q4_4
      names: Support, Engagement, Innovation
    saveColumns: true
  - do: run
    id: validity
    procedure: factor
    data: Survey
    options:
      variables:
        - Q4_1
        - Q4_2
        - Q4_3
        - Q4_4
        - Q5_1
        - Q5_2
        - Q5_3
        - Q5_4
        - Q6_1
        - Q6_2
        - Q6_3
        - Q6_4
      rotation: varimax
  - do: run
    id: ratings
    procedure: likert
    data: Survey
    options:
      variables:
        - Q5_1
        - Q5_2
        - Q5_3
        - Q5_4
  - do: run
    id: training
    procedure: multiple-response
    data: Survey
    options:
      variables: Q3
  - do: run
    id: service
    procedure: anova
    data: Survey
    options:
      target:
        - Support
        - Engagement
        - Innovation
      factors: Q2
  - do: run
    id: relations
    procedure: correlate
    data: Survey
    options:
      variables:
        - Support
        - Engagement
        - Innovation
  - do: run
    id: paths
    procedure: mediation
    data: Survey
    options:
      target: Innovation
      inputs: Support
      mediators: Engagement
      covariates:
        - Q1
        - Q2
  - do: report
    preset: journal
    title: 'Support, engagement and innovation at work: results'
    body:
      - type: paragraph
        text:
          - Every answer behind this chapter is simulated, and says nothing of any real employees.
      - type: heading
        level: 1
        text:
          - The sample
      - type: part
        of: sample
        part: :methods
      - type: part
        of: sample
        part: table
      - type: heading
        level: 1
        text:
          - Reliability and validity
      - type: part
        of: scales
        part: :methods
      - type: part
        of: scales
        part: :reading
      - type: part
        of: scales
        part: reliability
      - type: part
        of: validity
        part: :methods
      - type: part
        of: validity
        part: :reading
      - type: part
        of: validity
        part: rotated
      - type: heading
        level: 1
        text:
          - The answers
      - type: part
        of: ratings
        part: :methods
      - type: part
        of: ratings
        part: :reading
      - type: part
        of: ratings
        part: likert
      - type: part
        of: training
        part: :methods
      - type: part
        of: training
        part: :reading
      - type: part
        of: training
        part: responses
      - type: heading
        level: 1
        text:
          - Differences between groups
      - type: part
        of: service
        part: :methods
      - type: part
        of: service
        part: :reading
      - type: part
        of: service
        part: summary
      - type: part
        of: service
        part: bars:Engagement
      - type: heading
        level: 1
        text:
          - Correlations
      - type: part
        of: relations
        part: :methods
      - type: part
        of: relations
        part: :reading
      - type: part
        of: relations
        part: triangle
      - type: heading
        level: 1
        text:
          - Mediation
      - type: part
        of: paths
        part: :methods
      - type: part
        of: paths
        part: :reading
      - type: part
        of: paths
        part: table
      - type: part
        of: paths
        part: effects
      - type: part
        of: paths
        part: paths
