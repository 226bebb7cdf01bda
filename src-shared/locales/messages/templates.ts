import type { Messages } from '../text';

export const messages = {
  'template.label': ['Word template', 'Word 模板'],
  'template.none': ['Almanac’s own styles', 'Almanac 自带样式'],
  'template.choose': ['Choose…', '选择…'],
  'template.remove': ['Remove', '移除'],
  'template.hint': [
    'Any Word file gives its styles, page set-up, headers and footers. Its text is left out, unless it marks the report’s place with “report” in double braces.',
    '可选用任意 Word 文件的样式、页面设置、页眉和页脚。文件中的正文不会保留，除非其中用双层花括号括起的“报告”二字标出了报告的位置。',
  ],
  'template.change': ['Change the Word template', '更换 Word 模板'],
  'template.flag': [
    'a Word file whose styles, page set-up, headers and footers the report takes',
    '用作模板的 Word 文件，报告采用其样式、页面设置、页眉和页脚',
  ],
  'template.nativeCharts': [
    'Make line, bar, area, pie and scatter charts editable in Word and Excel',
    '折线图、条形图、面积图、饼图和散点图可在 Word 和 Excel 中编辑',
  ],
  'template.onlyWord': [
    'A template (--template) applies only to a .docx report.',
    '模板（--template）只适用于 .docx 报告。',
  ],
  'template.notWord': [
    'The template is not a .docx or .dotx file without macros or a password. Open it in Word and save it as a Word document.',
    '模板不是不含宏和密码的 .docx 或 .dotx 文件。请在 Word 中打开，另存为 Word 文档。',
  ],
  'template.noPage': [
    'The template’s page size and margins leave no room for text. Check its page set-up in Word.',
    '模板的纸张大小和页边距没有给正文留出位置。请在 Word 中检查其页面设置。',
  ],
  'template.tooLarge': [
    'A template may be at most {megabytes} MB. Delete its pictures, which the report does not use.',
    '模板不能超过 {megabytes} MB。请删除其中报告用不到的图片。',
  ],
} as const satisfies Messages;
