# Five editions of a yearbook table become an annual report. All figures are simulated.
recipe: 2
steps:
  - do: import
    files: [yearbook-2019.csv, yearbook-2020.csv, yearbook-2021.csv, yearbook-2022.csv, yearbook-2023.csv]
    as: Yearbook

  - do: run
    procedure: deflate
    data: Yearbook
    options:
      variables: GDP (billion yuan)
      index: GDP index (preceding year=100)

  - do: run
    procedure: contribution
    data: Yearbook
    options:
      variables: GDP (billion yuan)_real

  - do: run
    id: indicators
    procedure: table
    data: Yearbook
    options:
      columns: Year
      values:
        [
          GDP (billion yuan),
          Primary industry (billion yuan),
          Secondary industry (billion yuan),
          Tertiary industry (billion yuan),
          Population (thousands),
          Retail sales (billion yuan),
        ]
      title: Main indicators of the city
    result: Main indicators of the city

  - do: run
    id: real-gdp
    procedure: table
    data: Yearbook
    options:
      rows: District
      columns: Year
      values: GDP (billion yuan)_real
      decimals: 2
      title: Real GDP by district
    result: Real GDP by district

  - do: run
    id: ranking
    procedure: table
    data: Yearbook
    options:
      rows: District
      values: GDP (billion yuan)
      show: [value, share, growth, rank]
      latest: 1
      order: largest
      title: 'GDP of the districts in the latest year, at current prices'
    result: 'GDP of the districts in the latest year, at current prices'

  - do: run
    id: industries
    procedure: table
    data: Yearbook
    options:
      rows: District
      values: [Primary industry (billion yuan), Secondary industry (billion yuan), Tertiary industry (billion yuan)]
      latest: 1
      title: Value added by district and industry in the latest year
    result: Value added by district and industry in the latest year

  - do: run
    id: people
    procedure: table
    data: Yearbook
    options:
      rows: District
      values: [Population (thousands), Retail sales (billion yuan)]
      show: [value, growth]
      latest: 1
      title: Population and retail sales by district in the latest year
    result: Population and retail sales by district in the latest year

  - do: run
    id: contributions
    procedure: table
    data: Yearbook
    options:
      rows: District
      columns: Year
      values: GDP (billion yuan)_real_points
      statistic: sum
      latest: 4
      totals: row
      decimals: 2
      title: Contribution of each district to real growth
    result: Contribution of each district to real growth

  - do: chart
    id: gdp-chart
    data: Yearbook
    spec:
      type: bar
      x: Year
      y: GDP (billion yuan)
      summary: sum
    style:
      title: 'GDP of the city, at current prices'
      width: 140
      height: 85

  - do: chart
    id: shares-chart
    data: Yearbook
    spec:
      type: bar
      x: Year
      y: [Primary industry (billion yuan), Secondary industry (billion yuan), Tertiary industry (billion yuan)]
      stacking: percent
    style:
      title: Shares of the three industries in value added
      width: 140
      height: 85

  - do: chart
    id: districts-chart
    data: Yearbook
    spec:
      type: line
      x: Year
      y: GDP (billion yuan)_real
      colour: District
    style:
      title: Real GDP by district
      width: 140
      height: 85

  - do: chart
    id: retail-chart
    data: Yearbook
    spec:
      type: scatter
      x: GDP (billion yuan)
      y: Retail sales (billion yuan)
      colour: District
    style:
      title: 'Retail sales and GDP of the districts, all years'
      width: 140
      height: 85

  - do: report
    preset: screen
    title:
      - 'Example City: the economy in '
      - { live: { of: Yearbook, period: latest, show: period } }
    body:
      - { type: heading, level: 1, text: [Overview] }
      - type: paragraph
        text:
          - 'In '
          - { live: { of: Yearbook, period: latest, show: period } }
          - ', the city’s GDP was '
          - { live: { of: Yearbook, variable: GDP (billion yuan), statistic: sum, period: latest } }
          - ' billion yuan. At constant prices it '
          - {
              live:
                { of: Yearbook, variable: GDP (billion yuan)_real, statistic: sum, period: latest, show: direction },
            }
          - ' by '
          - {
              live:
                {
                  of: Yearbook,
                  variable: GDP (billion yuan)_real,
                  statistic: sum,
                  period: latest,
                  show: percent,
                  unsigned: true,
                },
            }
          - ' on the year before. The resident population '
          - {
              live: { of: Yearbook, variable: Population (thousands), statistic: sum, period: latest, show: direction },
            }
          - ' to '
          - { live: { of: Yearbook, variable: Population (thousands), statistic: sum, period: latest } }
          - ' thousand, and retail sales '
          - {
              live:
                {
                  of: Yearbook,
                  variable: Retail sales (billion yuan),
                  statistic: sum,
                  period: latest,
                  show: direction,
                },
            }
          - ' by '
          - {
              live:
                {
                  of: Yearbook,
                  variable: Retail sales (billion yuan),
                  statistic: sum,
                  period: latest,
                  show: percent,
                  unsigned: true,
                },
            }
          - ' to '
          - { live: { of: Yearbook, variable: Retail sales (billion yuan), statistic: sum, period: latest } }
          - ' billion yuan. '
          - { reference: { of: indicators, part: table } }
          - ' gives the main indicators, and '
          - { reference: { of: gdp-chart } }
          - ' the course of GDP.'
      - { type: part, of: indicators, part: table }
      - { type: part, of: gdp-chart }
      - { type: heading, level: 1, text: [Industries] }
      - type: paragraph
        text:
          - 'At current prices, value added '
          - {
              live:
                {
                  of: Yearbook,
                  variable: Primary industry (billion yuan),
                  statistic: sum,
                  period: latest,
                  show: direction,
                },
            }
          - ' by '
          - {
              live:
                {
                  of: Yearbook,
                  variable: Primary industry (billion yuan),
                  statistic: sum,
                  period: latest,
                  show: percent,
                  unsigned: true,
                },
            }
          - ' in the primary industry, '
          - {
              live:
                {
                  of: Yearbook,
                  variable: Secondary industry (billion yuan),
                  statistic: sum,
                  period: latest,
                  show: direction,
                },
            }
          - ' by '
          - {
              live:
                {
                  of: Yearbook,
                  variable: Secondary industry (billion yuan),
                  statistic: sum,
                  period: latest,
                  show: percent,
                  unsigned: true,
                },
            }
          - ' in the secondary and '
          - {
              live:
                {
                  of: Yearbook,
                  variable: Tertiary industry (billion yuan),
                  statistic: sum,
                  period: latest,
                  show: direction,
                },
            }
          - ' by '
          - {
              live:
                {
                  of: Yearbook,
                  variable: Tertiary industry (billion yuan),
                  statistic: sum,
                  period: latest,
                  show: percent,
                  unsigned: true,
                },
            }
          - ' in the tertiary. '
          - { reference: { of: shares-chart } }
          - ' shows how their shares have moved, and '
          - { reference: { of: industries, part: table } }
          - ' where each industry is found.'
      - { type: part, of: shares-chart }
      - { type: part, of: industries, part: table }
      - { type: heading, level: 1, text: [Districts] }
      - { type: heading, level: 2, text: [Size and growth] }
      - type: paragraph
        text:
          - { reference: { of: ranking, part: table } }
          - ' ranks the districts by GDP. Old Town produced '
          - {
              live:
                {
                  of: Yearbook,
                  variable: GDP (billion yuan),
                  where: [{ variable: District, value: Old Town }],
                  period: latest,
                },
            }
          - ' billion yuan in '
          - { live: { of: Yearbook, period: latest, show: period } }
          - ', and Science Park '
          - {
              live:
                {
                  of: Yearbook,
                  variable: GDP (billion yuan),
                  where: [{ variable: District, value: Science Park }],
                  period: latest,
                },
            }
          - ' billion.'
      - { type: part, of: ranking, part: table }
      - type: paragraph
        text:
          - 'At constant prices, Old Town’s GDP '
          - {
              live:
                {
                  of: Yearbook,
                  variable: GDP (billion yuan)_real,
                  where: [{ variable: District, value: Old Town }],
                  period: latest,
                  show: direction,
                },
            }
          - ' by '
          - {
              live:
                {
                  of: Yearbook,
                  variable: GDP (billion yuan)_real,
                  where: [{ variable: District, value: Old Town }],
                  period: latest,
                  show: percent,
                  unsigned: true,
                },
            }
          - ', and Science Park’s '
          - {
              live:
                {
                  of: Yearbook,
                  variable: GDP (billion yuan)_real,
                  where: [{ variable: District, value: Science Park }],
                  period: latest,
                  show: direction,
                },
            }
          - ' by '
          - {
              live:
                {
                  of: Yearbook,
                  variable: GDP (billion yuan)_real,
                  where: [{ variable: District, value: Science Park }],
                  period: latest,
                  show: percent,
                  unsigned: true,
                },
            }
          - '. '
          - { reference: { of: real-gdp, part: table } }
          - ' and '
          - { reference: { of: districts-chart } }
          - ' give every district’s course.'
      - { type: part, of: real-gdp, part: table }
      - { type: part, of: districts-chart }
      - { type: heading, level: 2, text: [Contribution to growth] }
      - type: paragraph
        text:
          - { reference: { of: contributions, part: table } }
          - ' divides the city’s real growth among the districts, in percentage points.'
      - { type: part, of: contributions, part: table }
      - { type: heading, level: 1, text: [People and spending] }
      - type: paragraph
        text:
          - 'At the end of '
          - { live: { of: Yearbook, period: latest, show: period } }
          - ' the city had '
          - { live: { of: Yearbook, variable: Population (thousands), statistic: sum, period: latest } }
          - ' thousand residents, against '
          - { live: { of: Yearbook, variable: Population (thousands), statistic: sum, period: latest, back: 1 } }
          - ' thousand a year earlier ('
          - { reference: { of: people, part: table } }
          - '). '
          - { reference: { of: retail-chart } }
          - ' sets each district’s retail sales against its GDP.'
      - { type: part, of: people, part: table }
      - { type: part, of: retail-chart }
      - { type: heading, level: 1, text: [Notes] }
      - type: list
        numbered: true
        items:
          - ['Every figure in this report is simulated, and describes no real place.']
          - [
              Amounts are at current prices unless they are called real. Real GDP is chained from each district’s GDP index.,
            ]
          - [Totals are the sums of the districts.]
