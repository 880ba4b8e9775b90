import asyncio

from agents import Agent, Runner, function_tool
from tools import TASK, TOOLS


async def main() -> None:
    agent = Agent(name="Coder", tools=[function_tool(tool) for tool in TOOLS])
    result = Runner.run_streamed(agent, TASK)
    async for _ in result.stream_events():
        pass
    print(result.final_output)


asyncio.run(main())
