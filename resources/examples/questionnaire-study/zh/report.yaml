# 由一份问卷生成学位论文的结果章节。全部答案均为模拟数据。
recipe: 2
steps:
  - do: import
    files:
      - answers.csv
    as: 问卷
  - do: run
    id: sample
    procedure: table-one
    data: 问卷
    options:
      variables:
        - Q1
        - Q2
  - do: run
    id: scales
    procedure: reliability
    data: 问卷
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
      names: 组织支持, 工作投入, 创新行为
    saveColumns: true
  - do: run
    id: validity
    procedure: factor
    data: 问卷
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
    data: 问卷
    options:
      variables:
        - Q5_1
        - Q5_2
        - Q5_3
        - Q5_4
  - do: run
    id: training
    procedure: multiple-response
    data: 问卷
    options:
      variables: Q3
  - do: run
    id: service
    procedure: anova
    data: 问卷
    options:
      target:
        - 组织支持
        - 工作投入
        - 创新行为
      factors: Q2
  - do: run
    id: relations
    procedure: correlate
    data: 问卷
    options:
      variables:
        - 组织支持
        - 工作投入
        - 创新行为
  - do: run
    id: paths
    procedure: mediation
    data: 问卷
    options:
      target: 创新行为
      inputs: 组织支持
      mediators: 工作投入
      covariates:
        - Q1
        - Q2
  - do: report
    preset: journal
    title: 组织支持、工作投入与创新行为：研究结果
    body:
      - type: paragraph
        text:
          - 本章所用答卷全部为模拟数据，不反映任何真实员工的情况。
      - type: heading
        level: 1
        text:
          - 样本特征
      - type: part
        of: sample
        part: :methods
      - type: part
        of: sample
        part: table
      - type: heading
        level: 1
        text:
          - 信度与效度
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
          - 作答情况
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
          - 差异分析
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
        part: bars:工作投入
      - type: heading
        level: 1
        text:
          - 相关分析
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
          - 中介效应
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
