# 由五年的年鉴表生成年度报告。全部为模拟数据。
recipe: 2
steps:
  - do: import
    files: [yearbook-2019.csv, yearbook-2020.csv, yearbook-2021.csv, yearbook-2022.csv, yearbook-2023.csv]
    as: 年鉴

  - do: run
    procedure: deflate
    data: 年鉴
    options:
      variables: 地区生产总值（亿元）
      index: 地区生产总值指数（上年=100）

  - do: run
    procedure: contribution
    data: 年鉴
    options:
      variables: 地区生产总值（亿元）_real

  - do: run
    id: indicators
    procedure: table
    data: 年鉴
    options:
      columns: 年份
      values:
        [
          地区生产总值（亿元）,
          第一产业（亿元）,
          第二产业（亿元）,
          第三产业（亿元）,
          常住人口（万人）,
          社会消费品零售总额（亿元）,
        ]
      title: 全市主要经济指标
    result: 全市主要经济指标

  - do: run
    id: real-gdp
    procedure: table
    data: 年鉴
    options:
      rows: 区县
      columns: 年份
      values: 地区生产总值（亿元）_real
      decimals: 1
      title: 各区县不变价地区生产总值
    result: 各区县不变价地区生产总值

  - do: run
    id: ranking
    procedure: table
    data: 年鉴
    options:
      rows: 区县
      values: 地区生产总值（亿元）
      show: [value, share, growth, rank]
      latest: 1
      order: largest
      title: 本年各区县地区生产总值（现价）
    result: 本年各区县地区生产总值（现价）

  - do: run
    id: industries
    procedure: table
    data: 年鉴
    options:
      rows: 区县
      values: [第一产业（亿元）, 第二产业（亿元）, 第三产业（亿元）]
      latest: 1
      title: 本年各区县三次产业增加值
    result: 本年各区县三次产业增加值

  - do: run
    id: people
    procedure: table
    data: 年鉴
    options:
      rows: 区县
      values: [常住人口（万人）, 社会消费品零售总额（亿元）]
      show: [value, growth]
      latest: 1
      title: 本年各区县人口与社会消费品零售总额
    result: 本年各区县人口与社会消费品零售总额

  - do: run
    id: contributions
    procedure: table
    data: 年鉴
    options:
      rows: 区县
      columns: 年份
      values: 地区生产总值（亿元）_real_points
      statistic: sum
      latest: 4
      totals: row
      decimals: 2
      title: 各区县对全市经济增长的拉动
    result: 各区县对全市经济增长的拉动

  - do: chart
    id: gdp-chart
    data: 年鉴
    spec:
      type: bar
      x: 年份
      y: 地区生产总值（亿元）
      summary: sum
    style:
      title: 全市地区生产总值（现价）
      width: 140
      height: 85

  - do: chart
    id: shares-chart
    data: 年鉴
    spec:
      type: bar
      x: 年份
      y: [第一产业（亿元）, 第二产业（亿元）, 第三产业（亿元）]
      stacking: percent
    style:
      title: 三次产业增加值占比
      width: 140
      height: 85

  - do: chart
    id: districts-chart
    data: 年鉴
    spec:
      type: line
      x: 年份
      y: 地区生产总值（亿元）_real
      colour: 区县
    style:
      title: 各区县不变价地区生产总值
      width: 140
      height: 85

  - do: chart
    id: retail-chart
    data: 年鉴
    spec:
      type: scatter
      x: 地区生产总值（亿元）
      y: 社会消费品零售总额（亿元）
      colour: 区县
    style:
      title: 历年各区县社会消费品零售总额与地区生产总值
      width: 140
      height: 85

  - do: report
    preset: screen
    title:
      - 示例市
      - { live: { of: 年鉴, period: latest, show: period } }
      - 经济运行报告
    body:
      - { type: heading, level: 1, text: [综合] }
      - type: paragraph
        text:
          - { live: { of: 年鉴, period: latest, show: period } }
          - ，全市实现地区生产总值
          - { live: { of: 年鉴, variable: 地区生产总值（亿元）, statistic: sum, period: latest } }
          - 亿元，按不变价格计算，比上年
          - { live: { of: 年鉴, variable: 地区生产总值（亿元）_real, statistic: sum, period: latest, show: direction } }
          - {
              live:
                {
                  of: 年鉴,
                  variable: 地区生产总值（亿元）_real,
                  statistic: sum,
                  period: latest,
                  show: percent,
                  unsigned: true,
                },
            }
          - 。年末常住人口
          - { live: { of: 年鉴, variable: 常住人口（万人）, statistic: sum, period: latest } }
          - 万人。社会消费品零售总额
          - { live: { of: 年鉴, variable: 社会消费品零售总额（亿元）, statistic: sum, period: latest } }
          - 亿元，比上年
          - {
              live: { of: 年鉴, variable: 社会消费品零售总额（亿元）, statistic: sum, period: latest, show: direction },
            }
          - {
              live:
                {
                  of: 年鉴,
                  variable: 社会消费品零售总额（亿元）,
                  statistic: sum,
                  period: latest,
                  show: percent,
                  unsigned: true,
                },
            }
          - 。主要指标见
          - { reference: { of: indicators, part: table } }
          - ，地区生产总值的变化见
          - { reference: { of: gdp-chart } }
          - 。
      - { type: part, of: indicators, part: table }
      - { type: part, of: gdp-chart }
      - { type: heading, level: 1, text: [三次产业] }
      - type: paragraph
        text:
          - 按当年价格计算，第一产业增加值比上年
          - { live: { of: 年鉴, variable: 第一产业（亿元）, statistic: sum, period: latest, show: direction } }
          - {
              live:
                { of: 年鉴, variable: 第一产业（亿元）, statistic: sum, period: latest, show: percent, unsigned: true },
            }
          - ，第二产业
          - { live: { of: 年鉴, variable: 第二产业（亿元）, statistic: sum, period: latest, show: direction } }
          - {
              live:
                { of: 年鉴, variable: 第二产业（亿元）, statistic: sum, period: latest, show: percent, unsigned: true },
            }
          - ，第三产业
          - { live: { of: 年鉴, variable: 第三产业（亿元）, statistic: sum, period: latest, show: direction } }
          - {
              live:
                { of: 年鉴, variable: 第三产业（亿元）, statistic: sum, period: latest, show: percent, unsigned: true },
            }
          - 。产业结构的变化见
          - { reference: { of: shares-chart } }
          - ，各区县的产业分布见
          - { reference: { of: industries, part: table } }
          - 。
      - { type: part, of: shares-chart }
      - { type: part, of: industries, part: table }
      - { type: heading, level: 1, text: [区县经济] }
      - { type: heading, level: 2, text: [总量与增速] }
      - type: paragraph
        text:
          - { reference: { of: ranking, part: table } }
          - 按地区生产总值列出各区县的位次。
          - { live: { of: 年鉴, period: latest, show: period } }
          - ，老城区实现地区生产总值
          - {
              live:
                {
                  of: 年鉴,
                  variable: 地区生产总值（亿元）,
                  where: [{ variable: 区县, value: 老城区 }],
                  period: latest,
                },
            }
          - 亿元，科创区
          - {
              live:
                {
                  of: 年鉴,
                  variable: 地区生产总值（亿元）,
                  where: [{ variable: 区县, value: 科创区 }],
                  period: latest,
                },
            }
          - 亿元。
      - { type: part, of: ranking, part: table }
      - type: paragraph
        text:
          - 按不变价格计算，老城区比上年
          - {
              live:
                {
                  of: 年鉴,
                  variable: 地区生产总值（亿元）_real,
                  where: [{ variable: 区县, value: 老城区 }],
                  period: latest,
                  show: direction,
                },
            }
          - {
              live:
                {
                  of: 年鉴,
                  variable: 地区生产总值（亿元）_real,
                  where: [{ variable: 区县, value: 老城区 }],
                  period: latest,
                  show: percent,
                  unsigned: true,
                },
            }
          - ，科创区
          - {
              live:
                {
                  of: 年鉴,
                  variable: 地区生产总值（亿元）_real,
                  where: [{ variable: 区县, value: 科创区 }],
                  period: latest,
                  show: direction,
                },
            }
          - {
              live:
                {
                  of: 年鉴,
                  variable: 地区生产总值（亿元）_real,
                  where: [{ variable: 区县, value: 科创区 }],
                  period: latest,
                  show: percent,
                  unsigned: true,
                },
            }
          - 。各区县历年情况见
          - { reference: { of: real-gdp, part: table } }
          - 和
          - { reference: { of: districts-chart } }
          - 。
      - { type: part, of: real-gdp, part: table }
      - { type: part, of: districts-chart }
      - { type: heading, level: 2, text: [对增长的拉动] }
      - type: paragraph
        text:
          - { reference: { of: contributions, part: table } }
          - 将全市的实际增速分解到各区县，单位为百分点。
      - { type: part, of: contributions, part: table }
      - { type: heading, level: 1, text: [人口与消费] }
      - type: paragraph
        text:
          - { live: { of: 年鉴, period: latest, show: period } }
          - 末，全市常住人口
          - { live: { of: 年鉴, variable: 常住人口（万人）, statistic: sum, period: latest } }
          - 万人，上年末为
          - { live: { of: 年鉴, variable: 常住人口（万人）, statistic: sum, period: latest, back: 1 } }
          - 万人（
          - { reference: { of: people, part: table } }
          - ）。各区县消费规模与经济总量的关系见
          - { reference: { of: retail-chart } }
          - 。
      - { type: part, of: people, part: table }
      - { type: part, of: retail-chart }
      - { type: heading, level: 1, text: [说明] }
      - type: list
        numbered: true
        items:
          - [本报告全部数据均为模拟数据，不代表任何真实地区。]
          - [除注明不变价外，绝对数均按当年价格计算。不变价地区生产总值由各区县的地区生产总值指数连乘得到。]
          - [全市数据为各区县之和。]
