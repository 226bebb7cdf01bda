const CHINESE = {
  file: 'service-requests.csv',
  topics: {
    交通: {
      things: ['公交车', '红绿灯', '停车位', '地铁口', '斑马线', '出租车', '共享单车', '车道'],
      troubles: ['早晚高峰严重拥堵', '经常等很久', '乱停乱放', '影响车辆通行', '设置不合理', '容易发生事故'],
    },
    环境: {
      things: ['垃圾桶', '河道', '工地', '烧烤店', '排污口', '绿化带', '油烟', '工厂'],
      troubles: ['气味刺鼻', '夜间噪音很大', '扬尘严重', '长期无人清理', '污水横流', '蚊虫很多'],
    },
    住房: {
      things: ['电梯', '物业', '楼顶', '暖气', '房产证', '外墙', '地下室', '水管'],
      troubles: ['一直漏水', '维修拖了几个月', '业主多次反映', '出现裂缝', '开发商不管', '收费不透明'],
    },
    教育: {
      things: ['幼儿园', '小学', '培训班', '学区', '食堂', '课后托管', '老师', '校车'],
      troubles: ['学位不够', '孩子无法报名', '家长意见很大', '作业太多', '不肯退学费', '违规补课'],
    },
  },
  openings: ['市民来电反映，', '您好，', '我是附近居民，', '再次投诉：', ''],
  places: ['我们小区旁边的', '东门附近的', '新区的', '老城区的', '这里的'],
  complaints: ['管理混乱', '问题一直没有解决', '存在安全隐患', '让人很不满意'],
  closings: ['请尽快处理。', '希望有关部门重视。', '请回复，谢谢。', '盼核实。'],
  write: (opening, place, first, second, closing) =>
    `${opening}${place}${first.join('')}，${second.join('')}，${closing}`,
};

const ENGLISH = {
  file: 'service-requests-english.csv',
  topics: {
    Transport: {
      things: [
        'bus',
        'traffic light',
        'car park',
        'metro exit',
        'zebra crossing',
        'taxi rank',
        'cycle lane',
        'junction',
      ],
      troubles: [
        'jams at rush hour',
        'means a long wait',
        'attracts illegal parking',
        'holds up vehicles',
        'is badly laid out',
        'causes accidents',
      ],
    },
    Environment: {
      things: [
        'rubbish bin',
        'river',
        'building site',
        'barbecue stall',
        'drain outlet',
        'grass verge',
        'chimney',
        'factory',
      ],
      troubles: [
        'smells foul',
        'is noisy at night',
        'raises dust',
        'is never cleaned',
        'spills sewage',
        'breeds mosquitoes',
      ],
    },
    Housing: {
      things: ['lift', 'estate office', 'roof', 'heating', 'title deed', 'outer wall', 'basement', 'water pipe'],
      troubles: [
        'keeps leaking',
        'has awaited repair for months',
        'worries the owners',
        'shows cracks',
        'is ignored by the developer',
        'brings hidden charges',
      ],
    },
    Education: {
      things: [
        'nursery',
        'primary school',
        'tutoring centre',
        'catchment area',
        'canteen',
        'after-school club',
        'teacher',
        'school minibus',
      ],
      troubles: [
        'has too few places',
        'will not enrol our child',
        'upsets the parents',
        'sets too much homework',
        'refuses to refund tuition',
        'runs banned extra lessons',
      ],
    },
  },
  openings: ['A caller reports: ', 'Hello. ', 'I live nearby. ', 'Second complaint: ', ''],
  places: ['Beside our block', 'Near the east gate', 'In the new district', 'In the old town', 'Round here'],
  complaints: ['is badly run', 'is still a problem', 'is unsafe', 'annoys everyone'],
  closings: ['Please act soon.', 'Someone should look into it.', 'Please reply, thank you.', 'Please check.'],
  write: (opening, place, first, second, closing) =>
    `${opening}${place} the ${first.join(' ')}, and the ${second.join(' ')}. ${closing}`,
};

/** Requests to a city's hotline, put together from stock phrases. Some stray into a second topic or are vague. */
export const serviceRequests = [CHINESE, ENGLISH].map(
  ({ file, topics, openings, places, complaints, closings, write }) => ({
    file,
    seed: 42,
    rowCount: 400,
    row: (draw) => {
      const any = (list) => list[Math.floor(draw.uniform(0, list.length))];
      const department = any(Object.keys(topics));
      const topic = (stray) => topics[draw.chance(stray) ? any(Object.keys(topics)) : department];
      const clause = (stray) => [any(topic(stray).things), any(draw.chance(0.3) ? complaints : topic(stray).troubles)];
      return { department, request: write(any(openings), any(places), clause(0.05), clause(0.3), any(closings)) };
    },
  }),
);
