# 由三份下载的数据生成区域研究的表格和地图。全部为模拟数据。
recipe: 2
steps:
  - do: import
    files:
      - yearbook.csv
    as: 年鉴
  - do: import
    files:
      - database.csv
    options:
      orient: panel
    as: 数据库
  - do: import
    files:
      - institute.csv
    as: 研究机构
  - do: run
    procedure: join
    data: 年鉴
    options:
      by:
        - 地区
        - 年份
      with: 数据库
    as: 指标
  - do: run
    procedure: join
    data: 指标
    options:
      by:
        - 地区
        - 年份
      with: 研究机构
    as: 面板
  - do: run
    procedure: impute
    data: 面板
    options:
      variables: 能耗强度(吨/百万元)
      method: interpolate
      replace: true
  - do: run
    procedure: region
    data: 面板
    options:
      add:
        - four-regions
  - do: run
    procedure: composite
    data: 面板
    options:
      variables:
        - 人均地区生产总值
        - 人均可支配收入(元)
        - 第三产业占比(%)
        - 能耗强度(吨/百万元)
        - 绿化覆盖率(%)
        - 污水处理率(%)
      costs: 能耗强度(吨/百万元)
      scoring: topsis
      groups: |-
        经济: 人均地区生产总值, 人均可支配收入(元), 第三产业占比(%)
        生态: 能耗强度(吨/百万元), 绿化覆盖率(%), 污水处理率(%)
    id: index
    saveColumns: true
  - do: run
    procedure: coupling
    data: 面板
    options:
      variables:
        - index_经济
        - index_生态
    id: coupling
    saveColumns: true
  - do: run
    procedure: inequality
    data: 面板
    options:
      variables: D
      group: four_regions
    id: gaps
  - do: run
    procedure: moran
    data: 面板
    options:
      variables: D
    id: space
  - do: run
    procedure: panel
    data: 面板
    options:
      target: D
      inputs: 数字经济指数
    id: alone
  - do: run
    procedure: panel
    data: 面板
    options:
      target: D
      inputs:
        - 数字经济指数
        - 城镇化率(%)
        - 外商投资(百万美元)
      logs: 外商投资(百万美元)
    id: full
  - do: run
    procedure: panel
    data: 面板
    options:
      target: D
      inputs:
        - 数字经济指数
        - 城镇化率(%)
        - 外商投资(百万美元)
      logs: 外商投资(百万美元)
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
      title: 耦合协调度的面板回归结果
  - do: chart
    id: map
    data: 面板
    spec:
      type: map
      y: index
      periods: 2014, 2023
  - do: report
    preset: journal
    title: 省域经济与生态协调发展研究（2014—2023年）
    hidden:
      - alone
      - winsorised
    body:
      - type: paragraph
        text:
          - 本文全部为模拟数据，不反映各省份的真实情况。
      - type: heading
        level: 1
        text:
          - 综合评价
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
          - 耦合协调度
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
          - 区域差异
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
          - 空间格局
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
          - 影响因素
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
