"""All that the author of a ruleset needs. docs/write-a-ruleset.md explains it."""

from engine.conformance.findings import ConformanceError
from engine.conformance.run import check_conformance
from engine.oddsmaker import Ending, Odds, OddsError, Oddsmaker, Offer, Question
from engine.overlay import Overlay, Shade
from engine.play.bots import Bot
from engine.play.choices import Budget, Button, Choices, Row
from engine.play.dice import Dice
from engine.play.game import Game, Position
from engine.play.host import Host
from engine.play.log import Phrase
from engine.play.menu import DONE, Menu
from engine.play.rounds import Checkpoint, PhaseEvents
from engine.play.steps import Action, Decision, Option, Refusal, Step
from engine.play.view import AreaView, Panel, PanelRow, Piece, Table, View
from engine.report import Report
from engine.ruleset import Ruleset
from engine.validation.problem import Fix, Problem
from engine.yardsticks import Yardsticks
from model.adjacency import neighbours
from model.schema.board import Area, Force, Region
from model.schema.catalogues import BaseType, LinkType, Power, Resource, Terrain, UnitType
from model.schema.faces import Face, Token
from model.schema.ids import AreaId, PowerId, RegionId, ResourceId, UnitId
from model.schema.markers import Badge, Blank, Brush, Ref, Tabular
from model.schema.record import Id, Item, Record, field, name_of
from model.schema.scenario import Options, Scenario
from model.starts.territories.realms import Realm
from model.starts.territories.wishes import SetUpTerms

__all__ = [
    "DONE",
    "Action",
    "Area",
    "AreaId",
    "AreaView",
    "Badge",
    "BaseType",
    "Blank",
    "Bot",
    "Brush",
    "Budget",
    "Button",
    "Checkpoint",
    "Choices",
    "ConformanceError",
    "Decision",
    "Dice",
    "Ending",
    "Face",
    "Fix",
    "Force",
    "Game",
    "Host",
    "Id",
    "Item",
    "LinkType",
    "Menu",
    "Odds",
    "OddsError",
    "Oddsmaker",
    "Offer",
    "Option",
    "Options",
    "Overlay",
    "Panel",
    "PanelRow",
    "PhaseEvents",
    "Phrase",
    "Piece",
    "Position",
    "Power",
    "PowerId",
    "Problem",
    "Question",
    "Realm",
    "Record",
    "Ref",
    "Refusal",
    "Region",
    "RegionId",
    "Report",
    "Resource",
    "ResourceId",
    "Row",
    "Ruleset",
    "Scenario",
    "SetUpTerms",
    "Shade",
    "Step",
    "Table",
    "Tabular",
    "Terrain",
    "Token",
    "UnitId",
    "UnitType",
    "View",
    "Yardsticks",
    "check_conformance",
    "field",
    "name_of",
    "neighbours",
]
