import { LiveData } from '@main/project/live-data';
import { liveValues } from '@main/project/live-numbers';
import { marksOf } from '@main/project/marks';
import { readDraft } from '@main/project/report-document';
import { writeReport } from '@main/project/report';
import type { reportRequests } from '@shared/ipc/report-requests';
import type { Handlers } from './handler';

export const reportHandlers: Handlers<typeof reportRequests> = {
  'report.draft': (_, { project }) => project.inTurn(() => readDraft(project)),
  'report.write': ({ known, ...content }, { project }) => writeReport(project, content, known),
  'report.values': (lives, { project }) => liveValues(project, lives, marksOf(project)),
  'report.choices': ({ datasetId }, { project }) => LiveData.of(project, project.item(datasetId, 'dataset')).choices(),
};
