//! The company that every episode begins with.

use countersign::{
    domain::{
        Command, Id,
        command::CompanyCommand,
        directory::{Company, Principal},
        issue::Stage,
        values::Digest,
    },
    proto::{PrincipalKind, Role},
};

use crate::{
    load::{Call, Who},
    world::World,
};

pub struct Cast {
    pub admin: Id,
    pub board: Id,
    pub member: Id,
    pub executors: [Id; 2],
    pub critics: [Id; 2],
    pub low_trust: Id,
    /// A runner and a relay.
    pub service: Id,
}

impl Cast {
    pub fn found(world: &mut World) -> Self {
        let (name, owner_name) = ("Company".into(), "admin".into());
        let create = CompanyCommand::Create { name, owner_name, secret: Digest::default() };
        let admin = set_up(world, Who::Root, create).unwrap();
        let mut add = |name: &str, kind, settings| {
            let principal = Box::new(Principal { name: name.into(), kind, ..settings });
            set_up(world, Who::Principal(admin), CompanyCommand::CreatePrincipal(principal))
                .unwrap()
        };
        let (plain, agent) = (Principal::default, PrincipalKind::Agent);
        let executors = ["builder", "tester"].map(|name| add(name, agent, plain()));
        let critics = ["critic", "auditor"].map(|name| add(name, agent, plain()));
        let low_trust = add("guest", agent, Principal { low_trust: true, ..plain() });
        let runs_agent_ids = [executors, critics].concat();
        let runner = Principal { relay: true, runs_agent_ids, ..plain() };
        Self {
            board: add(
                "board",
                PrincipalKind::User,
                Principal { role: Some(Role::Board), ..plain() },
            ),
            member: add("member", PrincipalKind::User, plain()),
            service: add("runner", PrincipalKind::Service, runner),
            admin,
            executors,
            critics,
            low_trust,
        }
    }

    /// Low limits, so that a short episode meets them.
    pub fn configure(&self, world: &mut World, default_policy: Vec<Stage>, max_agent_rounds: i32) {
        let values = Box::new(Company {
            default_policy,
            max_agent_rounds,
            max_idle_runs: 4,
            ..Company::default()
        });
        let fields =
            ["default_policy", "max_agent_rounds", "max_idle_runs"].map(String::from).into();
        set_up(world, Who::Principal(self.admin), CompanyCommand::Update { values, fields });
    }

    pub fn everyone(&self) -> Vec<Id> {
        let others = [self.admin, self.board, self.member, self.low_trust, self.service];
        [&others[..], &self.executors, &self.critics].concat()
    }
}

/// Returns the principal that the command made, if any.
fn set_up(world: &mut World, who: Who, command: CompanyCommand) -> Option<Id> {
    let seed = world.directory.version() as u64;
    let decided = world.decide(&Call::new(who, Command::Company(command)), seed).unwrap();
    world.apply(decided.changes);
    decided.reply.principal.map(|principal| principal.id)
}
