// The project keeps its Word template, so that next year's report needs no other file.
import { message } from '@shared/locales/text';
import { templateSchema, type Template } from '@shared/report/template';
import type { Contents } from './journal';
import type { Project } from './project';

export function storedTemplate(project: Contents): Template | undefined {
  const item = project.items().find(({ kind }) => kind === 'template');
  return item && project.blobs.readJson(item.revision, templateSchema);
}

/** With none, reports go back to Almanac's own styles. */
export function keepTemplate(project: Project, template?: Template): Promise<void> {
  return project.act(message('template.change'), (action) => {
    for (const item of action.items()) if (item.kind === 'template') action.remove(item);
    if (template) action.add('template', template.name, template);
  });
}
