# Three downloads become the tables and maps of a regional study. All figures are simulated.
recipe: 2
steps:
  - do: import
    files:
      - yearbook.csv
    as: Yearbook
  - do: import
    files:
      - database.csv
    options:
      orient: panel
    as: Database
  - do: import
    files:
      - institute.csv
    as: Institute
  - do: run
    procedure: join
    data: Yearbook
    options:
      by:
        - Region
        - Year
      with: Database
    as: Indicators
  - do: run
    procedure: join
    data: Indicators
    options:
      by:
        - Region
        - Year
      with: Institute
    as: Panel
  - do: run
    procedure: impute
    data: Panel
    options:
      variables: Energy intensity (t per million yuan)
      method: interpolate
      replace: true
  - do: run
    procedure: region
    data: Panel
    options:
      add:
        - four-regions
  - do: run
    procedure: composite
    data: Panel
    options:
      variables:
        - GDP per head
        - Income per head (yuan)
        - Services share (%)
        - Energy intensity (t per million yuan)
        - Green cover (%)
        - Sewage treated (%)
      costs: Energy intensity (t per million yuan)
      scoring: topsis
      groups: |-
        Economy: GDP per head, Income per head (yuan), Services share (%)
        Ecology: Energy intensity (t per million yuan), Green cover (%), Sewage treated (%)
    id: index
    saveColumns: true
  - do: run
    procedure: coupling
    data: Panel
    options:
      variables:
        - index_Economy
        - index_Ecology
    id: coupling
    saveColumns: true
  - do: run
    procedure: inequality
    data: Panel
    options:
      variables: D
      group: four_regions
    id: gaps
  - do: run
    procedure: moran
    data: Panel
    options:
      variables: D
    id: space
  - do: run
    procedure: panel
    data: Panel
    options:
      target: D
      inputs: Digital index
    id: alone
  - do: run
    procedure: panel
    data: Panel
    options:
      target: D
      inputs:
        - Digital index
        - Urbanisation (%)
        - Foreign investment (million dollars)
      logs: Foreign investment (million dollars)
    id: full
  - do: run
    procedure: panel
    data: Panel
    options:
      target: D
      inputs:
        - Digital index
        - Urbanisation (%)
        - Foreign investment (million dollars)
      logs: Foreign investment (million dollars)
      winsorise: 1
    id: winsorised
  - do: run
    id: models
    procedure: regressions
    options:
      results:
        - alone
        - full
        - winsorised
      title: Panel regressions of the coupling coordination degree
  - do: chart
    id: map
    data: Panel
    spec:
      type: map
      y: index
      periods: 2014, 2023
  - do: report
    preset: journal
    title: Economy and ecology in China’s provinces, 2014–2023
    hidden:
      - alone
      - winsorised
    body:
      - type: paragraph
        text:
          - Every figure in this report is simulated, and says nothing of the real provinces.
      - type: heading
        level: 1
        text:
          - The index
      - type: part
        of: index
        part: :methods
      - type: part
        of: index
        part: :reading
      - type: part
        of: index
        part: index-weights
      - type: part
        of: index
        part: by-period
      - type: part
        of: map
      - type: heading
        level: 1
        text:
          - Coordination
      - type: part
        of: coupling
        part: :methods
      - type: part
        of: coupling
        part: :reading
      - type: part
        of: coupling
        part: means
      - type: part
        of: coupling
        part: map
      - type: heading
        level: 1
        text:
          - Regional gaps
      - type: part
        of: gaps
        part: :methods
      - type: part
        of: gaps
        part: :reading
      - type: part
        of: gaps
        part: dagum:D
      - type: part
        of: gaps
        part: density:D
      - type: heading
        level: 1
        text:
          - Spatial pattern
      - type: part
        of: space
        part: :methods
      - type: part
        of: space
        part: :reading
      - type: part
        of: space
        part: global:D
      - type: part
        of: space
        part: map:D
      - type: heading
        level: 1
        text:
          - Associated factors
      - type: part
        of: full
        part: :methods
      - type: part
        of: full
        part: :reading
      - type: part
        of: full
        part: tests
      - type: part
        of: models
        part: table
