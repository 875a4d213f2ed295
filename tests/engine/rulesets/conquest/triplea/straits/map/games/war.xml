<?xml version="1.0"?>
<!DOCTYPE game SYSTEM "game.dtd">
<game>
  <info name="Straits" version="1.2"/>
  <loader javaClass="games.strategy.triplea.TripleA"/>
  <map>
    <territory name="North Sea" water="true"/>
    <territory name="Isle"/>
    <territory name="West"/>
    <territory name="Marsh"/>
    <territory name="Hills"/>
    <territory name="East"/>
    <territory name="South Sea" water="true"/>
    <connection t1="North Sea" t2="Isle"/>
    <connection t1="North Sea" t2="West"/>
    <connection t1="North Sea" t2="Marsh"/>
    <connection t1="North Sea" t2="Hills"/>
    <connection t1="North Sea" t2="East"/>
    <connection t1="North Sea" t2="South Sea"/>
    <connection t1="West" t2="Marsh"/>
    <connection t1="Marsh" t2="Hills"/>
    <connection t1="Hills" t2="East"/>
    <connection t1="West" t2="South Sea"/>
    <connection t1="Marsh" t2="South Sea"/>
    <connection t1="East" t2="South Sea"/>
  </map>
  <resourceList>
    <resource name="PUs"/>
  </resourceList>
  <playerList>
    <player name="Reds"/>
    <player name="Blues"/>
    <player name="Greens"/>
    <alliance player="Reds" alliance="Empire"/>
    <alliance player="Blues" alliance="League"/>
    <alliance player="Greens" alliance="League"/>
  </playerList>
  <unitList>
    <unit name="infantry"/>
    <unit name="artillery"/>
    <unit name="fighter"/>
    <unit name="transport"/>
    <unit name="battleship"/>
    <unit name="flak"/>
    <unit name="bunker"/>
    <unit name="factory"/>
  </unitList>
  <territoryEffectList>
    <territoryEffect name="hill"/>
  </territoryEffectList>
  <gamePlay>
    <delegate name="initDelegate" javaClass="games.strategy.triplea.delegate.InitializationDelegate"/>
    <delegate name="politics" javaClass="games.strategy.triplea.delegate.PoliticsDelegate"/>
    <delegate name="purchase" javaClass="games.strategy.triplea.delegate.PurchaseDelegate"/>
    <delegate name="purchaseNoPU" javaClass="games.strategy.triplea.delegate.NoPUPurchaseDelegate"/>
    <delegate name="move" javaClass="games.strategy.triplea.delegate.MoveDelegate"/>
    <delegate name="battle" javaClass="games.strategy.triplea.delegate.BattleDelegate"/>
    <delegate name="place" javaClass="games.strategy.triplea.delegate.PlaceDelegate"/>
    <delegate name="endTurn" javaClass="games.strategy.triplea.delegate.EndTurnDelegate"/>
    <delegate name="endRound" javaClass="games.strategy.triplea.delegate.EndRoundDelegate"/>
    <sequence>
      <step name="gameInit" delegate="initDelegate" maxRunCount="1"/>
      <step name="redPurchase" delegate="purchase" player="Reds"/>
      <step name="redPolitics" delegate="politics" player="Reds"/>
      <step name="redCombatMove" delegate="move" player="Reds"/>
      <step name="redBattle" delegate="battle" player="Reds"/>
      <step name="redNonCombatMove" delegate="move" player="Reds"/>
      <step name="redPlace" delegate="place" player="Reds"/>
      <step name="redEndTurn" delegate="endTurn" player="Reds"/>
      <step name="bluePurchase" delegate="purchase" player="Blues"/>
      <step name="blueCombatMove" delegate="move" player="Blues"/>
      <step name="blueBattle" delegate="battle" player="Blues"/>
      <step name="blueNonCombatMove" delegate="move" player="Blues"/>
      <step name="bluePlace" delegate="place" player="Blues"/>
      <step name="blueEndTurn" delegate="endTurn" player="Blues"/>
      <step name="greenPurchase" delegate="purchaseNoPU" player="Greens"/>
      <step name="greenCombatMove" delegate="move" player="Greens"/>
      <step name="greenBattle" delegate="battle" player="Greens"/>
      <step name="greenNonCombatMove" delegate="move" player="Greens"/>
      <step name="greenPlace" delegate="place" player="Greens"/>
      <step name="endRoundStep" delegate="endRound"/>
    </sequence>
  </gamePlay>
  <production>
    <productionRule name="buy_infantry"><cost resource="PUs" quantity="3"/><result resourceOrUnit="infantry" quantity="1"/></productionRule>
    <productionRule name="buy_artillery"><cost resource="PUs" quantity="4"/><result resourceOrUnit="artillery" quantity="1"/></productionRule>
    <productionRule name="buy_fighter"><cost resource="PUs" quantity="10"/><result resourceOrUnit="fighter" quantity="1"/></productionRule>
    <productionRule name="buy_transport"><cost resource="PUs" quantity="7"/><result resourceOrUnit="transport" quantity="1"/></productionRule>
    <productionRule name="buy_battleship"><cost resource="PUs" quantity="20"/><result resourceOrUnit="battleship" quantity="1"/></productionRule>
    <productionRule name="buy_flak"><cost resource="PUs" quantity="5"/><result resourceOrUnit="flak" quantity="1"/></productionRule>
    <productionRule name="buy_bunker"><cost resource="PUs" quantity="6"/><result resourceOrUnit="bunker" quantity="1"/></productionRule>
    <productionRule name="buy_factory"><cost resource="PUs" quantity="15"/><result resourceOrUnit="factory" quantity="1"/></productionRule>
    <productionRule name="cheapInfantry"><cost resource="PUs" quantity="2"/><result resourceOrUnit="infantry" quantity="1"/></productionRule>
    <productionFrontier name="production">
      <frontierRules name="buy_infantry"/>
      <frontierRules name="buy_artillery"/>
      <frontierRules name="buy_fighter"/>
      <frontierRules name="buy_transport"/>
      <frontierRules name="buy_battleship"/>
      <frontierRules name="buy_flak"/>
      <frontierRules name="buy_bunker"/>
      <frontierRules name="buy_factory"/>
    </productionFrontier>
    <productionFrontier name="levy">
      <frontierRules name="cheapInfantry"/>
    </productionFrontier>
    <playerProduction player="Reds" frontier="production"/>
    <playerProduction player="Blues" frontier="production"/>
    <playerProduction player="Greens" frontier="levy"/>
  </production>
  <attachmentList>
    <attachment name="unitAttachment" attachTo="infantry" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="2"/>
      <option name="artillerySupportable" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="artillery" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="2"/>
      <option name="defense" value="2"/>
      <option name="transportCost" value="3"/>
      <option name="artillery" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="fighter" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isAir" value="true"/>
      <option name="movement" value="4"/>
      <option name="attack" value="3"/>
      <option name="defense" value="4"/>
      <option name="canScramble" value="true"/>
      <option name="maxScrambleDistance" value="1"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="transport" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isSea" value="true"/>
      <option name="movement" value="2"/>
      <option name="transportCapacity" value="5"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="battleship" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isSea" value="true"/>
      <option name="movement" value="2"/>
      <option name="attack" value="4"/>
      <option name="defense" value="4"/>
      <option name="canBombard" value="true"/>
      <option name="repairsUnits" value="transport:battleship"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="flak" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isAA" value="true"/>
      <option name="movement" value="1"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="bunker" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="defense" value="3"/>
      <option name="isConstruction" value="true"/>
      <option name="constructionType" value="works"/>
      <option name="constructionsPerTerrPerTypePerTurn" value="1"/>
      <option name="maxConstructionsPerTypePerTerr" value="2"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="factory" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
      <option name="isFactory" value="true"/>
    </attachment>
    <attachment name="supportAttachmentCover" attachTo="bunker" javaClass="games.strategy.triplea.attachments.UnitSupportAttachment" type="unitType">
      <option name="unitType" value="infantry"/>
      <option name="faction" value="allied"/>
      <option name="side" value="defence"/>
      <option name="dice" value="strength"/>
      <option name="bonus" value="1"/>
      <option name="number" value="2"/>
      <option name="bonusType" value="cover"/>
      <option name="players" value="Reds:Blues:Greens"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="West" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="8"/>
      <option name="capital" value="Reds"/>
      <option name="victoryCity" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Marsh" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Marsh" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="2"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Hills" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="1"/>
      <option name="territoryEffect" value="hill"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="East" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="6"/>
      <option name="unitProduction" value="3"/>
      <option name="capital" value="Blues"/>
      <option name="victoryCity" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Isle" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
      <option name="production" value="1"/>
      <option name="originalOwner" value="Greens"/>
    </attachment>
    <attachment name="territoryEffectAttachment" attachTo="hill" javaClass="games.strategy.triplea.attachments.TerritoryEffectAttachment" type="territoryEffect">
      <option name="combatDefenseEffect" value="infantry" count="1"/>
    </attachment>
    <attachment name="canalAttachment" attachTo="North Sea" javaClass="games.strategy.triplea.attachments.CanalAttachment" type="territory">
      <option name="canalName" value="The Cut"/>
      <option name="landTerritories" value="Marsh"/>
    </attachment>
    <attachment name="canalAttachment" attachTo="South Sea" javaClass="games.strategy.triplea.attachments.CanalAttachment" type="territory">
      <option name="canalName" value="The Cut"/>
      <option name="landTerritories" value="Marsh"/>
    </attachment>
    <attachment name="objectiveAttachment1" attachTo="Reds" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="objectiveValue" value="4"/>
      <option name="alliedOwnershipTerritories" value="Marsh:Isle" count="2"/>
    </attachment>
    <attachment name="rulesAttachment" attachTo="Greens" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="movementRestrictionTerritories" value="Hills:Marsh:Isle"/>
      <option name="movementRestrictionType" value="allowed"/>
      <option name="productionPerXTerritories" value="1"/>
      <option name="placementAnyTerritory" value="true"/>
    </attachment>
    <attachment name="conditionAttachmentLate" attachTo="Blues" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="rounds" value="2-+"/>
    </attachment>
    <attachment name="conditionAttachmentShore" attachTo="Blues" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
      <option name="directOwnershipTerritories" value="Isle" count="1"/>
    </attachment>
    <attachment name="triggerAttachmentAid" attachTo="Blues" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachmentLate"/>
      <option name="placement" value="East:infantry" count="2"/>
      <option name="notification" value="Aid"/>
      <option name="when" value="before:bluePurchase"/>
      <option name="uses" value="1"/>
    </attachment>
    <attachment name="triggerAttachmentDrill" attachTo="Blues" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
      <option name="conditions" value="conditionAttachmentShore"/>
      <option name="unitType" value="artillery:infantry"/>
      <option name="unitProperty" value="attack" count="3"/>
    </attachment>
  </attachmentList>
  <initialize>
    <ownerInitialize>
      <territoryOwner territory="West" owner="Reds"/>
      <territoryOwner territory="Marsh" owner="Reds"/>
      <territoryOwner territory="Isle" owner="Reds"/>
      <territoryOwner territory="Hills" owner="Greens"/>
      <territoryOwner territory="East" owner="Blues"/>
    </ownerInitialize>
    <unitInitialize>
      <unitPlacement unitType="factory" territory="West" quantity="1" owner="Reds"/>
      <unitPlacement unitType="infantry" territory="West" quantity="3" owner="Reds"/>
      <unitPlacement unitType="flak" territory="West" quantity="1" owner="Reds"/>
      <unitPlacement unitType="artillery" territory="Marsh" quantity="1" owner="Reds"/>
      <unitPlacement unitType="infantry" territory="North Sea" quantity="2" owner="Reds"/>
      <unitPlacement unitType="transport" territory="North Sea" quantity="1" owner="Reds"/>
      <unitPlacement unitType="factory" territory="East" quantity="1" owner="Blues"/>
      <unitPlacement unitType="infantry" territory="East" quantity="2" owner="Blues"/>
      <unitPlacement unitType="fighter" territory="East" quantity="1" owner="Blues"/>
      <unitPlacement unitType="battleship" territory="South Sea" quantity="1" owner="Blues"/>
      <unitPlacement unitType="infantry" territory="Hills" quantity="2" owner="Greens"/>
    </unitInitialize>
    <resourceInitialize>
      <resourceGiven player="Reds" resource="PUs" quantity="12"/>
      <resourceGiven player="Blues" resource="PUs" quantity="9"/>
    </resourceInitialize>
  </initialize>
  <propertyList>
    <property name="WW2V2" value="true"/>
    <property name="Two hit battleship" value="true"/>
    <property name="Units Repair Hits End Turn" value="true"/>
    <property name="National Objectives" value="true"/>
    <property name="Use Triggers" value="true"/>
    <property name="Movement By Territory Restricted" value="true"/>
    <property name="Production Per X Territories Restricted" value="true"/>
    <property name="Place in Any Territory" value="true"/>
    <property name="Projection of Power" value="true"/>
    <property name="Kamikaze Airplanes" value="true"/>
    <property name="Empire Projection of Power VCs" value="2"/>
    <property name="League Projection of Power VCs" value="2"/>
    <property name="neutralCharge" value="0"/>
    <property name="mapName" value="straits"/>
    <property name="notes"><value><![CDATA[<h1>Straits</h1>Hold both capitals.]]></value></property>
  </propertyList>
</game>
