// The parts of `countersign.v1` that the page reads, as JSON. A field at its default is absent.

interface Principal {
  id: string;
  name: string;
  kind: string;
}
interface Company {
  name: string;
  halt?: { actorId?: string; reason?: string };
}

interface Issue {
  id: string;
  title: string;
  description?: string;
  status: string;
  priority?: string;
  parentId?: string;
  assigneeId?: string;
  creatorId?: string;
  externalKey?: string;
  blockerIds?: string[];
  criteria?: { id: string; text?: string }[];
  review?: Review;
  hold?: Hold;
  createTime: string;
}
interface Stage {
  type?: string;
  participantIds?: string[];
  approvalsNeeded?: number;
}
interface Review {
  gateId: string;
  round?: number;
  stages: Stage[];
  stageIndex?: number;
  approverIds?: string[];
  revision?: string;
  escalationInteractionId?: string;
}
interface Hold {
  id: string;
  cause?: string;
  actorId?: string;
  reason?: string;
  createTime: string;
}
interface IssueComment {
  id: string;
  body: string;
  authorId?: string;
  viaId?: string;
  createTime: string;
}
interface Decision {
  id: string;
  kind?: string;
  actorId?: string;
  viaId?: string;
  verdict?: string;
  reason?: string;
  comment?: string;
  commentId?: string;
  stageIndex?: number;
  revision?: string;
  toStatus?: string;
  createTime: string;
}
interface Run {
  id: string;
  agentId: string;
  kind?: string;
  status?: string;
  attempt?: number;
  outcome?: string;
  summary?: string;
  stopActorId?: string;
  stopReason?: string;
  startTime: string;
}

interface Choice {
  id: string;
  label?: string;
  description?: string;
}
interface Question {
  id: string;
  prompt?: string;
  type?: string;
  options?: Choice[];
  required?: boolean;
}
interface Task {
  id: string;
  title?: string;
  description?: string;
  parentTaskId?: string;
  assigneeId?: string;
}
interface ToolAction {
  tool?: string;
  argumentsJson?: string;
  state?: string;
  result?: string;
}
interface Confirmation {
  prompt?: string;
  details?: string;
  acceptLabel?: string;
  rejectLabel?: string;
  rejectRequiresNote?: boolean;
  toolAction?: ToolAction;
}
interface Checkbox {
  prompt?: string;
  options?: Choice[];
  minSelected?: number;
  maxSelected?: number;
}
interface Card {
  id: string;
  issueId: string;
  status?: string;
  origin?: string;
  unreadable?: boolean;
  creatorId?: string;
  addresseeIds?: string[];
  createTime: string;
  expireTime?: string;
  target?: { key: string; revision?: string };
  display?: { badge?: string; tone?: string; title?: string };
  confirmation?: Confirmation;
  checkbox?: Checkbox;
  questions?: { prompt?: string; questions?: Question[] };
  suggestedTasks?: { prompt?: string; tasks?: Task[] };
  itemVerdicts?: { prompt?: string; items?: Choice[] };
  result?: {
    note?: string;
    reason?: string;
    actorId?: string;
    viaId?: string;
    endTime?: string;
    selectedIds?: string[];
    createdIssueIds?: string[];
    answers?: { questionId: string; selectedIds?: string[]; text?: string }[];
    verdicts?: { itemId: string; verdict?: string; note?: string; actorId?: string }[];
  };
}
interface InboxItem {
  kind?: string;
  issue: Issue;
  interaction?: Card;
  sinceTime: string;
}
interface ApiEvent {
  type?: string;
  issueId?: string;
}

// The page's own types.

type Child = Node | string | false | null | undefined | Child[];
type Attributes = Record<string, string | boolean | undefined | ((event: any) => void)>;

/** A node that is built again only when its `state` changes. */
interface Keyed {
  key: string;
  state: unknown;
  build(): HTMLElement;
}

/** A button that makes one write. `request` is given the text of the form's note. */
interface Action {
  label: string;
  look?: "primary" | "negative" | "quiet";
  icon?: string;
  rpc: string;
  request(note: string): object;
}

/** What one kind of card shows, and how it is resolved. */
interface CardContent {
  prompt?: string;
  body: Child;
  actions: Action[];
}
